.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
CFLAGS ?= -O2
BUILD ?= build
SOURCES := $(wildcard src/*.c src/*/*.c)
HEADERS := $(wildcard src/*.h src/*/*.h)
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wvla -Wformat=2 -Wundef -Wdouble-promotion
all: snl.so
snl.so: $(SOURCES:%.c=$(BUILD)/%.o)
	$(CC) -shared -Wl,-z,defs -o $@ $^ -lm
$(BUILD)/%.o: %.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -Isrc -fPIC -fvisibility=hidden $(WARNINGS) $(CFLAGS) -c -o $@ $<
