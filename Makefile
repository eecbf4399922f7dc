# Builds and installs snl. The targets that package, test and measure it are included at the end.
.DELETE_ON_ERROR:
.PHONY: all core deps demo install uninstall dist amalgamation clean always

CFLAGS ?= -O2
PREFIX ?= /usr/local
BUILD ?= build

VERSION := $(shell sed -n 's/^.define SNL_VERSION "\(.*\)"/\1/p' src/snl.h)
SOURCES := src/snl.c $(sort $(wildcard src/*/*.c src/*/*/*.c))
CORE_SOURCES := src/snl_core.c $(sort $(wildcard src/core/*/*.c src/sqlite/*.c src/sqlite/core/*.c))
HEADERS := $(sort $(wildcard src/*.h src/*/*.h src/*/*/*.h))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
ifneq ($(findstring mingw,$(TARGET))$(findstring windows,$(TARGET)),)
  EXTENSION := dll
  # -static spares users MinGW's runtime DLLs. Zig has none, and would make an archive instead.
  SHARED := -shared $(if $(findstring zig,$(CC)),,-static)
else ifneq ($(findstring darwin,$(TARGET))$(findstring macos,$(TARGET)),)
  EXTENSION := dylib
  SHARED := -dynamiclib
  BREW := $(shell brew --prefix 2>/dev/null)
else
  EXTENSION := so
  # nodelete: if a load fails inside a running statement, SQLite will not let snl take back the
  # functions that it has registered, so their code must stay.
  SHARED := -shared -Wl,-z,nodelete
  NO_UNDEFINED := -Wl,-z,defs
endif
LIBRARY ?= snl.$(EXTENSION)
CORE_LIBRARY := $(BUILD)/core/snl.$(EXTENSION)

# Apple's SQLite, both header and shell, has extensions turned off. Homebrew keeps its SQLite and its
# LLVM off every search path. They need not exist yet: `make deps demo` reads this before it installs.
ifneq ($(BREW),)
  override CPPFLAGS += -I$(BREW)/opt/sqlite/include -I$(BREW)/include
  override LDFLAGS += -L$(BREW)/opt/sqlite/lib -L$(BREW)/lib
  export PATH := $(BREW)/opt/sqlite/bin:$(BREW)/opt/llvm/bin:$(PATH)
  SQLITE3 ?= $(BREW)/opt/sqlite/bin/sqlite3
endif
SQLITE3 ?= sqlite3

# A fused multiply-add rounds once instead of twice, so pictures would differ from CPU to CPU.
COMPILE = $(CC) -std=c11 -Wall -Wextra -Isrc -fPIC -fvisibility=hidden -ffp-contract=off \
          $(CPPFLAGS) $(CFLAGS)

# $(call compiles,header,code): succeeds if the code compiles after the header. It makes an object,
# since a compiler that is given two -arch flags refuses merely to preprocess. cmocka.h needs
# the four standard headers before it.
compiles = { printf '\043include <%s>\n' stdarg.h stddef.h stdint.h setjmp.h $(1); printf '$(2)\n'; } | \
  $(CC) $(CPPFLAGS) $(CFLAGS) -w -c -o $@.$$$$.o -x c - && rm $@.$$$$.o

# $(call need,header,package): stops with advice unless the header can be included.
need = $(call compiles,$(1),int x;) || \
  { echo "$(CC) cannot find $(1). Run 'make deps', or install a C compiler and $(2)." >&2; exit 1; }

LOADABLE := \043ifndef SQLITE_CORE\nSQLITE_EXTENSION_INIT1 int x = sizeof sqlite3_api;\n\043endif

all: $(LIBRARY)
core: $(CORE_LIBRARY)

$(LIBRARY): $(OBJECTS)
$(CORE_LIBRARY): $(CORE_SOURCES:%.c=$(BUILD)/%.o)
$(LIBRARY) $(CORE_LIBRARY):
	@mkdir -p $(@D)
	$(CC) $(SHARED) $(NO_UNDEFINED) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

$(BUILD)/src/%.o: src/%.c $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

# Changes only when the flags do, which rebuilds everything.
$(BUILD)/flags: always
	@mkdir -p $(@D)
	@$(call need,sqlite3ext.h,libsqlite3-dev (apt) or sqlite-devel (dnf) or sqlite-dev (apk))
	@$(call compiles,sqlite3ext.h,$(LOADABLE)) || { echo "This sqlite3ext.h has extensions turned off," \
	  "as Apple's has. Run 'make deps' or 'brew install sqlite', or set CPPFLAGS=-IFOLDER." >&2; exit 1; }
	@echo '$(COMPILE) $(LDFLAGS)' | cmp -s - $@ || echo '$(COMPILE) $(LDFLAGS)' > $@

# Installs what building, the demo and the tests need, and what other goals named with it need.
deps:
	@CC='$(CC) $(CPPFLAGS)' sh .ci/deps.sh $(MAKECMDGOALS) $(FOR)
ifneq ($(filter deps,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# Without -batch, a newer shell on a terminal cuts the picture short.
demo: all
	@$(SQLITE3) -batch -bail :memory: '.load ./$(LIBRARY)' '.read sql/demo.sql'

ROOT = $(DESTDIR)$(PREFIX)
SCRIPTS := $(filter-out demo.sql,$(notdir $(wildcard sql/*.sql)))

install: all
	install -d '$(ROOT)/lib' '$(ROOT)/include' '$(ROOT)/share/snl'
	install -m 755 $(LIBRARY) '$(ROOT)/lib/'
	install -m 644 src/snl.h '$(ROOT)/include/'
	install -m 644 $(SCRIPTS:%=sql/%) '$(ROOT)/share/snl/'

uninstall:
	rm -f '$(ROOT)/lib/snl.$(EXTENSION)' '$(ROOT)/include/snl.h' $(SCRIPTS:%='$(ROOT)/share/snl/%')
	if [ -d '$(ROOT)/share/snl' ]; then rmdir '$(ROOT)/share/snl' || true; fi

dist:
	rm -rf build/snl-$(VERSION)
	mkdir -p build/snl-$(VERSION)
	cp -R Makefile README.md LICENSE src sql tests docs .ci .clang-* .flake8 build/snl-$(VERSION)
	tar --exclude node_modules -czf build/snl-$(VERSION).tar.gz -C build snl-$(VERSION)
	rm -rf build/snl-$(VERSION)

amalgamation: build/snl.c
build/snl.c: $(SOURCES) $(HEADERS) src/amalgamate.awk LICENSE
	@mkdir -p $(@D)
	awk -f src/amalgamate.awk $(SOURCES) > $@

clean:
	rm -rf build snl.so snl.dylib snl.dll src/web/node_modules tests/web/node_modules

# The Python package builds from a copy that has none of these.
-include src/web/web.mk src/packaging/packages.mk tests/checks.mk tests/packages.mk
