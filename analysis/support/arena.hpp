#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace glslayout {

/// Owns the nodes of one parse, which die together. Moving it leaves them where they are.
class Arena {
public:
    template <typename T>
    T* make(const T& value = {}) {
        return std::construct_at(allocate<T>(1), value);
    }

    template <typename T>
    std::span<T> makeArray(std::size_t count) {
        T* items = allocate<T>(count);
        std::uninitialized_value_construct_n(items, count);
        return {items, count};
    }

    template <typename T>
    std::span<T> copy(std::span<const T> items) {
        if (items.empty())
            return {};
        T* copies = allocate<T>(items.size());
        std::uninitialized_copy(items.begin(), items.end(), copies);
        return {copies, items.size()};
    }

    std::string_view copyText(std::string_view text) {
        const std::span<char> copied = copy<char>(text);
        return {copied.data(), copied.size()};
    }

    /// Moves the top of a scratch stack, from `first` on, into the arena. Nested lists can share one stack.
    template <typename T>
    std::span<T> popList(std::vector<T>& stack, std::size_t first) {
        const std::span<T> list = copy(std::span<const T>(stack).subspan(first));
        stack.resize(first);
        return list;
    }

private:
    template <typename T>
    T* allocate(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T>, "the arena runs no destructors");
        static_assert(alignof(T) <= alignment);
        const std::size_t size = (count * sizeof(T) + alignment - 1) / alignment * alignment;
        if (chunks_.empty() || size > free_.size())
            addChunk(size);
        void* start = free_.data();
        free_ = free_.subspan(size);
        return static_cast<T*>(start);
    }

    /// Chunks stop growing early, so that little of the last is wasted and the next parse can have them all again.
    void addChunk(std::size_t leastSize) {
        constexpr std::size_t firstSize = 2048;
        constexpr std::size_t doublings = 5;
        const std::size_t size = std::max(leastSize, firstSize << std::min(chunks_.size(), doublings));
        free_ = {chunks_.emplace_back(std::make_unique_for_overwrite<Chunk>(size)).get(), size};
    }

    using Chunk = std::byte[]; // NOLINT(*-avoid-c-arrays): its size is not constant
    static constexpr std::size_t alignment = alignof(std::uint64_t);
    std::vector<std::unique_ptr<Chunk>> chunks_;
    std::span<std::byte> free_;
};

} // namespace glslayout
