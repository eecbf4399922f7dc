# The targets that build snl for the browser. docs/browser.md describes them.
.PHONY: web wasm

WEB := build/web
WEB_TOOLS := src/web/node_modules/.bin
ZIG ?= $(shell command -v zig || echo build/conda/zig/bin/zig)

# Browsers have had the instructions that -mcpu allows since Safari 16.4. /usr/include is searched
# last, so that only SQLite's headers come from there.
WASM_CC = $(ZIG) cc -target wasm32-wasi -mcpu=lime1-extended_const+simd128 -O2 -g0 -fPIC
WASM_FLAGS = -std=c11 -Wall -Wextra -Isrc -fvisibility=hidden -ffp-contract=off -DSQLITE_CORE \
             $(CPPFLAGS) -idirafter /usr/include

web: wasm $(WEB)/snl.html
wasm: $(WEB)/snl.wasm $(WEB)/snl.mjs

build/wasm/%.o: %.c $(HEADERS) src/web/web.mk
	@command -v $(ZIG) >/dev/null || \
	  { echo "This needs Zig 0.15 on PATH; given micromamba, 'make deps web' installs it." >&2; exit 1; }
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) -c -o $@ $<

$(WEB)/snl.wasm: $(SOURCES:%.c=build/wasm/%.o)
	@mkdir -p $(@D)
	$(WASM_CC) -mexec-model=reactor -shared -s -o $@ $^ \
	  -Wl,--export=sqlite3_snl_init,--import-memory,--import-symbols

$(WEB)/snl.mjs: src/web/snl.mjs
	@mkdir -p $(@D)
	cp $< $@

$(WEB)/snl.html: $(WEB)/snl.wasm $(wildcard src/web/page/*.* src/web/page/*/*.*) src/web/snl.mjs \
                 src/web/package-lock.json sql/schema.sql sql/samples.sql
	@[ -e $(WEB_TOOLS)/esbuild ] || { echo "This needs Node's packages. Run 'make deps web'." >&2; exit 1; }
	node src/web/page/build.mjs $(VERSION) $@
