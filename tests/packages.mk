# The targets that check the packages. docs/development.md describes them.
.PHONY: lint-packages test-packages test-installed test-pip test-macos test-desktops

ALL_CHECKS += lint-packages test-packages test-desktops
NODE_TOOLS := build/node-lint/node_modules

lint-packages:
	flake8 src/python src/packaging tests/packages
	mypy --config-file tests/packages/mypy.ini
	NODE_PATH=$(NODE_TOOLS) $(NODE_TOOLS)/.bin/eslint -c tests/packages/eslint.config.js \
	  --max-warnings 0 src/node tests/packages
	$(NODE_TOOLS)/.bin/tsc -p tests/packages
	shellcheck src/packaging/*.sh

test-packages: test-installed test-pip test-macos

test-installed: wheel npm
	$(PYTHON) -B tests/packages/backend_test.py
	PYTHON='$(PYTHON)' sh tests/scripts/packages.sh $(VERSION)

test-pip: wheel
	PYTHON='$(PYTHON)' sh tests/scripts/pip.sh $(VERSION)

test-macos:
	sh tests/scripts/macos.sh

test-clients: wheel npm

test-desktops: all packages
	PYTHON='$(PYTHON)' sh tests/scripts/desktops.sh $(VERSION)
