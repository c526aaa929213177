# A thin front to CMake. Downloads and compiler caches live in ANCHOR_CACHE, outside the checkout.
PREFIX ?= /usr/local
TARGETS ?= linux windows web
export ANCHOR_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/anchor
export CCACHE_DIR = $(ANCHOR_CACHE)/ccache
export CCACHE_BASEDIR = $(CURDIR)
export CCACHE_NOHASHDIR = 1

# Configures the folder $(1) with the options $(2), and builds it.
cmake_build = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(2) $(CMAKE_FLAGS) >/dev/null \
	&& cmake --build $(1)

.PHONY: all run build-tests test build/sanitized test-sanitized build-ports test-ports test-slow lint \
	format docs bench bench-web runtimes dist install clean

all:
	@scripts/setup
	@$(call cmake_build,build)

run: all
	@scripts/run-arena

build-tests:
	@scripts/setup test
	@$(call cmake_build,build,-DANCHOR_TESTS=ON)

test: build-tests
	@scripts/test build

build/sanitized:
	@scripts/setup test
	@$(call cmake_build,$@,-DANCHOR_TESTS=ON -DANCHOR_SANITIZE=ON)

test-sanitized: build/sanitized
	@scripts/test build/sanitized

build-ports: all
	@scripts/build-runtime --tests $(TARGETS)

test-ports: build-ports
	@scripts/test-ports

test-slow: all
	@scripts/build-runtime $(TARGETS) arm
	@scripts/test-ports --slow

lint: build-tests
	@scripts/lint

format:
	@scripts/lint format

docs: all
	@build/anchor scripts/reference

bench: all
	@scripts/setup bench
	@cmake --build build --target snapshot_bench
	@xvfb-run -a python3 bench/run.py $(SCENES)

bench-web: all
	@scripts/bench-web $(SCENES)

runtimes: all
	@scripts/build-runtime $(TARGETS)

dist: runtimes
	@scripts/dist

install: all
	@cmake --install build --prefix "$(PREFIX)"

clean:
	rm -rf build dist
