#!/usr/bin/env bash
# Builds the distribution's oneTBB with ThreadSanitizer: sanitized_tbb.sh PREFIX
# The sanitizer cannot see the packaged library hand work from thread to thread, and would report all of it.
set -euo pipefail

prefix=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The sources of the system's own archives, without changing its settings.
mkdir -p parts lists/partial
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' "Origin: $(dpkg-vendor --query Vendor)" 'Component: main' | sort -u >sources.list
own=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/parts"
    -o "Dir::State::Lists=$PWD/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
apt-get "${own[@]}" update
apt-get "${own[@]}" source onetbb

cmake -S onetbb-*/ -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE='-O1 -g1 -DNDEBUG' \
    -DTBB_SANITIZE=thread -DTBB_TEST=OFF -DTBB_STRICT=OFF -DTBB_ENABLE_IPO=OFF -DTBBMALLOC_BUILD=OFF \
    -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
cmake --build build --parallel "$(nproc)"
cmake --install build --prefix "$prefix"
