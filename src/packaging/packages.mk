# The targets that package snl. docs/packages.md describes them.
.PHONY: wheel npm packages

# Debian's Python is preferred, since it can load extensions and sees Debian's modules.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

wheel: all
	mkdir -p build
	rm -f build/sqlite_snl-*
	$(PYTHON) -B src/python/backend.py wheel build $(LIBRARY)
	$(PYTHON) -B src/python/backend.py sdist build

# Without Zig, the package has the native library but no snl.wasm. The goals web and test-web count
# as having Zig, because an earlier `deps` goal in the same run may install it.
NPM_WASM := $(if $(shell command -v $(ZIG))$(filter web test-web,$(MAKECMDGOALS)),$(WEB)/snl.wasm)

npm: all $(NPM_WASM)
	@[ -n '$(NPM_WASM)' ] || echo "Without Zig, this package lacks sqlite-snl/wasm. See 'make deps web'."
	rm -rf build/npm build/sqlite-snl-*.tgz
	platform=$$(node -p 'require("./src/node/platform.js").currentPlatform().name') && \
	  mkdir -p build/npm/$$platform && cp $(LIBRARY) build/npm/$$platform/snl.$(EXTENSION)
	sh src/packaging/npm.sh $(VERSION) build/npm build $(NPM_WASM)

packages: wasm
	+MAKE='$(MAKE)' PYTHON='$(PYTHON)' PREPROCESSOR='$(CC) $(CPPFLAGS)' \
	  sh src/packaging/desktops.sh $(VERSION) $(SCRIPTS:%=sql/%)
