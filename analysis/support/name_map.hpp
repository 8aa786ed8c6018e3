#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace glslayout {

constexpr std::uint32_t extendHash(std::uint32_t hash, char character) {
    return hash * 31 + static_cast<unsigned char>(character);
}

/// A word with its hash. The lexer hashes each word once, which gives fast look-ups with no shared table of names.
struct Name {
    std::string_view text;
    std::uint32_t hash = 0;

    static constexpr Name of(std::string_view text) {
        Name name{text};
        for (const char character : text)
            name.hash = extendHash(name.hash, character);
        return name;
    }

    constexpr bool operator==(const Name& other) const {
        if (hash != other.hash || text.size() != other.text.size())
            return false;
        // Words are short, so a call to `memcmp` would cost more than this loop.
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] != other.text[i])
                return false;
        }
        return true;
    }
};

/// An open-addressing map that views its keys. An absent key reads as `Value{}`.
template <typename Value>
class NameMap {
public:
    Value find(Name name) const { return slots_[slotOf(name)].value; }

    Value& operator[](Name name) {
        if (2 * (count_ + 1) > slots_.size())
            grow();
        Slot& slot = slots_[slotOf(name)];
        if (!slot.text) {
            slot = {name.text.data(), static_cast<std::uint32_t>(name.text.size()), name.hash};
            ++count_;
        }
        return slot.value;
    }

private:
    struct Slot {
        const char* text = nullptr;
        std::uint32_t length = 0;
        std::uint32_t hash = 0;
        Value value{};

        Name name() const { return {{text, length}, hash}; }
    };

    std::size_t slotOf(Name name) const {
        const std::size_t mask = slots_.size() - 1;
        // Names such as `item1` and `item2` have neighbouring hashes; the multiplication spreads them out.
        std::size_t index = ((name.hash * 0x9E3779B97F4A7C15ULL) >> 32) & mask;
        while (slots_[index].text && slots_[index].name() != name)
            index = (index + 1) & mask;
        return index;
    }

    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 4));
        for (const Slot& slot : old) {
            if (slot.text)
                slots_[slotOf(slot.name())] = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(32);
    std::size_t count_ = 0;
};

} // namespace glslayout
