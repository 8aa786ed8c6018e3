#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// The globals that `main` and the functions that it calls use. An API asks nothing of the others.
/// Those bodies are parsed at the first question, so ask only about what already looks wrong.
class Usage {
public:
    explicit Usage(const Unit& unit) : unit_(unit) {}

    /// A block is used through its instance or any member.
    bool uses(const Symbol& symbol);
    bool assigns(const Symbol& symbol) { return countsOf(symbol).assignments > 0; }
    /// It is used other than on the left of an assignment.
    bool reads(const Symbol& symbol) { return countsOf(symbol).mentions > countsOf(symbol).assignments; }

private:
    struct Counts {
        std::size_t mentions = 0;
        std::size_t assignments = 0;
    };

    Counts countsOf(const Symbol& symbol);
    void count(const Body& body, std::vector<const Function*>& pending);

    const Unit& unit_;
    bool isCounted_ = false;
    std::unordered_map<const Symbol*, Counts> counts_;
};

} // namespace glslayout
