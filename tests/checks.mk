# The targets that test and measure snl. docs/development.md describes them.
.PHONY: test lint sanitize sanitize-threads coverage fuzz bench picture \
        test-install test-clients test-hosts test-cross test-wine
.SECONDARY:

# Debian's Python, since it can load extensions and sees Debian's SciPy.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
FUZZ_SECONDS ?= 60

TEST_HEADERS := $(wildcard tests/*.h tests/*/*.h)
CORE := $(filter-out $(BUILD)/src/snl.o $(BUILD)/src/sqlite/%,$(OBJECTS))
ORACLE := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/oracle/*.c))
TESTS ?= $(basename $(wildcard tests/core/*_test.c tests/sql/*_test.c))
TEST_FLAGS := -Itests -D_XOPEN_SOURCE=700

$(BUILD)/tests/%.o: tests/%.c $(HEADERS) $(TEST_HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	@$(call need,cmocka.h,libcmocka-dev (apt) or libcmocka-devel (dnf) or cmocka-dev (apk))
	$(COMPILE) $(TEST_FLAGS) -c -o $@ $<

$(BUILD)/tests/core/%_test: $(BUILD)/tests/core/%_test.o $(ORACLE) $(CORE)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka -lm

# These reach snl only by loading the library.
$(BUILD)/tests/sql/%_test: $(BUILD)/tests/sql/%_test.o $(BUILD)/tests/sql/connection.o \
                           $(BUILD)/tests/sql/shell.o $(BUILD)/tests/oracle/game.o
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ -lcmocka -lsqlite3 -lm -ldl

# A locale with a decimal comma. Without one, its test says that it was skipped.
build/locales:
	mkdir -p $@
	localedef -i de_DE -f UTF-8 $@/de_DE.UTF-8 2>/dev/null || true

# RUN goes before each test program. The shell loads SHELL_LIBRARY, as it cannot load every build.
SHELL_LIBRARY ?= $(LIBRARY)
test: $(LIBRARY) $(TESTS:%=$(BUILD)/%) build/locales
	@SNL_LIBRARY='$(abspath $(LIBRARY))' SNL_SHELL_LIBRARY='$(abspath $(SHELL_LIBRARY))' \
	  SQLITE3='$(SQLITE3)' RUN='$(RUN)' sh tests/scripts/run.sh $(TESTS:%=$(BUILD)/%)

# $(call variant,name,flags): the tests, on a separate build.
variant = $(MAKE) test BUILD=build/$(1) LIBRARY=build/$(1)/snl.so CFLAGS='$(2)' NO_UNDEFINED=
SANITIZERS := -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

sanitize: all
	+$(call variant,sanitize,-O1 $(SANITIZERS)) SHELL_LIBRARY=$(LIBRARY)

sanitize-threads:
	+$(call variant,threads,-O1 -g -fsanitize=thread) TESTS=tests/sql/host_test

coverage:
	rm -rf build/coverage
	+$(call variant,coverage,-O0 -fprofile-instr-generate -fcoverage-mapping) CC=clang \
	  LLVM_PROFILE_FILE='$(abspath build/coverage)/%m.profraw'
	sh tests/scripts/coverage.sh build/coverage

STRICT := -Werror -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes \
          -Wmissing-prototypes -Wcast-qual -Wvla -Wformat=2 -Wundef -Wdouble-promotion \
          -Wwrite-strings -Wredundant-decls -Wimplicit-fallthrough
C_FILES := $(SOURCES) $(wildcard tests/*/*.c)

lint: $(C_FILES:%=build/tidy/%.ok) build/tidy/tests/bench/peer.cpp.ok
	clang-format --dry-run -Werror $(C_FILES) $(HEADERS) $(TEST_HEADERS) tests/bench/peer.cpp
	$(MAKE) all CC=gcc BUILD=build/gcc LIBRARY=build/gcc/snl.so CFLAGS='-O2 $(STRICT)'
	$(MAKE) all CC=clang BUILD=build/clang LIBRARY=build/clang/snl.so CFLAGS='-O0 $(STRICT)'
	flake8 tests
	shellcheck -x .ci/run .ci/deps.sh tests/scripts/*.sh

build/tidy/%.ok: % $(HEADERS) $(TEST_HEADERS) .clang-tidy tests/.clang-tidy
	clang-tidy --quiet $< -- $(if $(filter %.c,$<),-std=c11,-std=c++17) -Isrc $(TEST_FLAGS)
	@mkdir -p $(@D) && touch $@

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzzer.o $(ORACLE) $(CORE)
	$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ -lm

fuzz: all
	$(MAKE) build/fuzz/fuzzer CC=clang BUILD=build/fuzz CFLAGS='-O1 $(SANITIZERS) -fsanitize=fuzzer-no-link'
	mkdir -p build/fuzz/corpus
	$(SQLITE3) -bail :memory: '.load ./$(LIBRARY)' '.read tests/fuzz/seeds.sql'
	build/fuzz/fuzzer -seed=1 -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=20 \
	  -verbosity=0 -print_final_stats=1 -dict=tests/fuzz/words.dict -artifact_prefix=build/fuzz/ \
	  build/fuzz/corpus 2>build/fuzz/log || { tail -n 60 build/fuzz/log; exit 1; }
	@grep '^stat::' build/fuzz/log

build/peer.so: tests/bench/peer.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -O3 -march=native -DNDEBUG -fPIC -shared -o $@ $< -lsimdjson || \
	  { echo "The peer needs g++ and simdjson. Run 'make deps bench'." >&2; exit 1; }

bench: all build/peer.so
	$(PYTHON) -B tests/bench/solve.py build/peer
	$(PYTHON) -B tests/bench/chance.py
	$(PYTHON) -B tests/bench/scale.py

# Redraws the README's picture, which a test compares with what the code draws.
picture: all
	$(SQLITE3) -bail :memory: '.load ./$(LIBRARY)' '.read sql/schema.sql' '.read sql/samples.sql' \
	  "SELECT writefile('docs/classic.svg', snl_svg(board)) FROM boards WHERE name = 'classic'"

test-install test-clients test-hosts test-cross test-wine: test-%: all
	+MAKE='$(MAKE)' PYTHON='$(PYTHON)' sh tests/scripts/$*.sh
