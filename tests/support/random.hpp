#pragma once

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <iterator>
#include <string>

namespace glslayout::test {

/// SplitMix64: a seed gives the same numbers with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// From 0 up to but not including `limit`.
    std::size_t below(std::size_t limit) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return (bits ^ (bits >> 31)) % limit;
    }
    std::size_t between(std::size_t lowest, std::size_t highest) { return lowest + below(highest - lowest + 1); }
    bool oneIn(std::size_t count) { return below(count) == 0; }

    template <typename Items>
    auto pick(const Items& items) {
        return items[below(std::size(items))];
    }
    template <typename Item>
    Item pick(std::initializer_list<Item> items) {
        return items.begin()[below(items.size())];
    }

private:
    std::uint64_t state_;
};

/// How many seeds a property test tries: `GLSLAYOUT_SEEDS` if it is set, for a long run.
inline std::uint64_t seedCount(std::uint64_t usual) {
    const char* setting = std::getenv("GLSLAYOUT_SEEDS"); // NOLINT(concurrency-mt-unsafe): no test sets it
    return setting ? std::stoull(setting) : usual;
}

} // namespace glslayout::test
