#include "tests/support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace celdye::test {
namespace {
thread_local Allocations allocationsSoFar;
}

Allocations allocationsIn(const std::function<void()>& work) {
    const Allocations before = allocationsSoFar;
    work();
    return {allocationsSoFar.count - before.count, allocationsSoFar.bytes - before.bytes};
}

}  // namespace celdye::test

void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
    ++celdye::test::allocationsSoFar.count;
    celdye::test::allocationsSoFar.bytes += size;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, const std::nothrow_t& /*unused*/) noexcept { std::free(memory); }
