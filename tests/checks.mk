# The targets that test and measure snl. docs/development.md describes them.
.PHONY: test test-programs test-all lint sanitize sanitize-threads coverage fuzz bench picture \
        screenshot test-core test-writers test-install test-clients test-hosts test-cross \
        test-wine lint-web test-web
.SECONDARY:

# Debian's Python, since it can load extensions and sees Debian's SciPy.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

# The tests run on a second build of src/, in $(TESTED), which has its assertions on.
ASSERTIONS ?= -DSNL_ASSERTIONS
TESTED := $(BUILD)/tested
TESTED_OBJECTS := $(SOURCES:%.c=$(TESTED)/%.o)
TESTED_LIBRARY ?= $(TESTED)/snl.$(EXTENSION)

$(TESTED)/src/%.o: src/%.c $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(ASSERTIONS) -c -o $@ $<

$(TESTED)/snl.$(EXTENSION): $(TESTED_OBJECTS)
	$(CC) $(SHARED) $(NO_UNDEFINED) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

ALL_TESTS := $(basename $(wildcard tests/core/*_test.c tests/sql/*_test.c))
TESTS ?= $(filter-out $(EXCEPT),$(ALL_TESTS))
TEST_HEADERS := $(wildcard tests/*.h tests/*/*.h)
TEST_FLAGS := -Itests -D_XOPEN_SOURCE=700 $(ASSERTIONS)

# $(call support,folder): the objects of its files that are not programs.
support = $(patsubst %.c,$(BUILD)/%.o,$(filter-out %_test.c %fuzzer.c,$(wildcard tests/$(1)/*.c)))

# $(call without_sqlite,folder): its objects of src/, apart from the SQL layer.
without_sqlite = $(filter-out $(1)/src/snl.o $(1)/src/sqlite/%,$(SOURCES:%.c=$(1)/%.o))
ORACLE := $(call support,oracle)

$(BUILD)/tests/%.o: tests/%.c $(HEADERS) $(TEST_HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	@$(call need,cmocka.h,libcmocka-dev (apt) or libcmocka-devel (dnf) or cmocka-dev (apk))
	$(COMPILE) $(TEST_FLAGS) -c -o $@ $<

# The naive solver is slow by design and touches none of snl's memory, so no sanitizer watches it.
$(BUILD)/tests/oracle/naive.o: TEST_FLAGS += -O2 -fno-sanitize=all

$(BUILD)/tests/core/%_test: $(BUILD)/tests/core/%_test.o $(call support,core) $(ORACLE) \
                            $(call without_sqlite,$(TESTED))
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka -lm

# These reach snl only by loading the library, so they lack the oracle's files that call its core.
$(BUILD)/tests/sql/%_test: $(BUILD)/tests/sql/%_test.o $(call support,sql) \
                           $(filter-out $(BUILD)/tests/oracle/compare%,$(ORACLE))
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lcmocka -lsqlite3 -lm -ldl

# A locale with a decimal comma. Without one, its test says that it was skipped.
build/locales:
	mkdir -p $@
	localedef -i de_DE -f UTF-8 $@/de_DE.UTF-8 2>/dev/null || true

# RUN goes before each test program. The shell loads SHELL_LIBRARY, the build that a user gets.
SHELL_LIBRARY ?= $(LIBRARY)
test-programs: $(TESTED_LIBRARY) $(SHELL_LIBRARY) $(TESTS:%=$(BUILD)/%) build/locales
test: test-programs
	@SNL_LIBRARY='$(abspath $(TESTED_LIBRARY))' SNL_SHELL_LIBRARY='$(abspath $(SHELL_LIBRARY))' \
	  SQLITE3='$(SQLITE3)' RUN='$(RUN)' sh tests/scripts/run.sh $(TESTS:%=$(BUILD)/%)

# The solver's tests again, on the very library that `make core` gives.
CORE_TESTS := $(addprefix tests/sql/,solve_test errors_test jsonb_test entry_test)
test-core: all core
	+$(MAKE) test TESTED_LIBRARY=$(CORE_LIBRARY) TESTS='$(CORE_TESTS)'
	@SQLITE3='$(SQLITE3)' sh tests/scripts/core.sh $(CORE_LIBRARY) $(LIBRARY)

test-writers: $(TESTED_LIBRARY)
	@SNL_LIBRARY='$(abspath $(TESTED_LIBRARY))' $(PYTHON) tests/writers/writers_test.py $(SEED)

# $(call variant,name,flags): the tests, on a separate build. A shell cannot load a sanitized one.
variant = $(MAKE) test BUILD=build/$(1) LIBRARY=build/$(1)/snl.so CFLAGS='$(2)' NO_UNDEFINED=
SANITIZERS := -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

sanitize: all
	+$(call variant,sanitize,-O1 $(SANITIZERS)) SHELL_LIBRARY=$(LIBRARY)

sanitize-threads: all
	+$(call variant,threads,-O1 -g -fsanitize=thread) SHELL_LIBRARY=$(LIBRARY) \
	  TESTS=tests/sql/host_test

# Assertions are off, since each has a branch that must never be taken.
coverage:
	rm -rf build/coverage
	+$(call variant,coverage,-O0 -fprofile-instr-generate -fcoverage-mapping) CC=clang \
	  ASSERTIONS='-include tests/no_assertions.h -Wno-unused' \
	  SHELL_LIBRARY=build/coverage/tested/snl.so \
	  LLVM_PROFILE_FILE='$(abspath build/coverage)/%m.profraw'
	sh tests/scripts/coverage.sh build/coverage

STRICT := -Werror -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes \
          -Wmissing-prototypes -Wcast-qual -Wvla -Wformat=2 -Wundef -Wdouble-promotion \
          -Wwrite-strings -Wredundant-decls -Wimplicit-fallthrough
C_FILES := $(SOURCES) src/snl_core.c $(wildcard tests/*/*.c)

lint: lint-web build/snl.c $(C_FILES:%=build/tidy/%.ok) build/tidy/tests/bench/peer.cpp.ok
	clang-format --dry-run -Werror $(C_FILES) $(HEADERS) $(TEST_HEADERS) tests/bench/peer.cpp
	$(MAKE) all core CC=gcc BUILD=build/gcc LIBRARY=build/gcc/snl.so CFLAGS='-O2 $(STRICT)'
	$(MAKE) all core CC=clang BUILD=build/clang LIBRARY=build/clang/snl.so CFLAGS='-O0 $(STRICT)'
	sh tests/scripts/circles.sh $(SOURCES:%.c=build/clang/%.o)
	$(COMPILE) -fsyntax-only build/snl.c
	flake8 tests
	shellcheck -x .ci/run .ci/deps.sh tests/*/*.sh

lint-web:
	$(WEB_TOOLS)/prettier --print-width 100 --log-level warn --check src/web tests/web
	$(WEB_TOOLS)/eslint -c tests/web/eslint.config.mjs --max-warnings 0 src/web tests/web
	$(WEB_TOOLS)/tsc -p tests/web
	$(WEB_TOOLS)/tsc -p src/web/page

build/tidy/%.ok: % $(HEADERS) $(TEST_HEADERS) .clang-tidy tests/.clang-tidy
	clang-tidy --quiet $< -- $(if $(filter %.c,$<),-std=c11,-std=c++17) -Isrc $(TEST_FLAGS)
	@mkdir -p $(@D) && touch $@

# Each fuzzer runs for FUZZ_SECONDS; or on FUZZ_RUNS inputs, which are as many on any machine.
FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*fuzzer.c)))
FUZZ_SECONDS ?= 60
FUZZ_LIMIT = $(if $(FUZZ_RUNS),-runs=$(FUZZ_RUNS),-max_total_time=$(FUZZ_SECONDS))

$(FUZZERS:%=$(BUILD)/%): $(BUILD)/%: $(BUILD)/tests/fuzz/%.o $(call support,fuzz) $(ORACLE) \
                                     $(TESTED_OBJECTS)
	$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ -lsqlite3 -lm

.PHONY: fuzzers $(FUZZERS:%=run-%)
fuzzers:
	$(MAKE) $(FUZZERS:%=build/fuzz/%) CC=clang BUILD=build/fuzz \
	  CFLAGS='-O1 $(SANITIZERS) -fsanitize=fuzzer-no-link'

fuzz: $(FUZZERS:%=run-%)
	@[ -n '$(FUZZERS)' ] || { echo "FAILED: no fuzzer is named"; exit 1; }
$(FUZZERS:%=run-%): run-%: all fuzzers
	@SQLITE3='$(SQLITE3)' LIBRARY='$(LIBRARY)' sh tests/scripts/fuzz.sh $* $(FUZZ_LIMIT)

build/peer.so: tests/bench/peer.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -O3 -march=native -DNDEBUG -fPIC -shared -o $@ $< -lsimdjson || \
	  { echo "The peer needs g++ and simdjson. Run 'make deps bench'." >&2; exit 1; }

build/accelerators.so: tests/bench/accelerators.c $(call without_sqlite,$(BUILD))
	$(COMPILE) $(SHARED) $(LDFLAGS) -o $@ $^ -lm

# Release 0.3.0, for the benchmarks to compare with. They leave its column out if it is missing.
RELEASE_COMMIT := 8e08db4
build/release/snl.so:
	@if git cat-file -e $(RELEASE_COMMIT):Makefile 2>/dev/null && [ -e .git ]; \
	then sh tests/scripts/build_commit.sh $(RELEASE_COMMIT) $(@D); \
	else echo "This tree has no history, so nothing is compared with release 0.3.0."; fi

BENCHES ?= $(filter-out common,$(basename $(notdir $(wildcard tests/bench/*.py))))

bench: all wasm wheel build/peer.so build/accelerators.so build/release/snl.so
	$(foreach name,$(BENCHES),$(PYTHON) -B tests/bench/$(name).py &&) true

# Redraws the manual's pictures, which a test compares with what the code draws.
picture: all
	$(SQLITE3) -bail :memory: '.load ./$(LIBRARY)' '.read sql/schema.sql' '.read sql/samples.sql' \
	  "SELECT writefile('docs/classic.svg', snl_svg(board)) FROM boards WHERE name = 'classic'" \
	  ".read tests/sql/design_picture.sql" "SELECT writefile('docs/design.svg', svg) FROM picture"

screenshot: web
	node tests/web/page/screenshot.mjs docs/page.png

test-install test-clients test-cross test-wine: test-%: all
	+MAKE='$(MAKE)' PYTHON='$(PYTHON)' sh tests/scripts/$*.sh

test-web: npm web
	sh tests/scripts/web.sh $(VERSION)
	PATH="$$PATH:$(CURDIR)/build/conda/geckodriver/bin" \
	  xvfb-run -a node --test --test-reporter=spec tests/web/page/*_test.mjs

# The oldest SQLite that snl supports, the first with JSONB, and the newest.
HOSTS ?= 3.32.3 3.45.1 3.53.4
test-hosts: all
	+MAKE='$(MAKE)' HOSTS='$(HOSTS)' TESTS='$(TESTS)' sh tests/scripts/hosts.sh

# Every check, one at a time, and last the tests again on the library that a user gets.
ALL_CHECKS := test test-core lint sanitize sanitize-threads coverage fuzz \
              test-writers test-install test-hosts test-clients test-cross test-wine test-web
test-all:
	$(foreach check,$(ALL_CHECKS),$(MAKE) $(check) &&) $(MAKE) test TESTED_LIBRARY=$(LIBRARY)

# `make deps test-all` installs for them all.
ifneq ($(filter test-all,$(MAKECMDGOALS) $(FOR)),)
  override FOR += $(ALL_CHECKS)
endif
