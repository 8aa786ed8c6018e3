#pragma once

#include <memory>
#include <memory_resource>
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
        return std::pmr::polymorphic_allocator<T>(memory_.get()).allocate(count);
    }

    static constexpr std::size_t firstChunkBytes = 2048;
    std::unique_ptr<std::pmr::monotonic_buffer_resource> memory_ =
        std::make_unique<std::pmr::monotonic_buffer_resource>(firstChunkBytes);
};

} // namespace glslayout
