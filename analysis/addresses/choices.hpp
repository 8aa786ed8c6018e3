#pragma once

#include "analysis/addresses/forms.hpp"
#include "analysis/addresses/paths.hpp"

#include <set>

namespace glslayout {

/// Tells whether every outcome of a branch or table look-up in an address can really reach the code that uses it.
/// One may not if whatever picks it also decides another part of the address, or whether that code runs:
///
///     uint size = isShort ? 2 : 4;
///     if (!isShort) Word(base + i * size).value = 0;
class AddressChoices {
public:
    AddressChoices(const ValueGraph& graph, const Paths& paths, Forms& forms, ValueId address, std::uint64_t promised)
        : graph_(graph), paths_(paths), forms_(forms), address_(address), form_(forms.of(address)),
          promised_(promised) {}

    /// For one `Branching` term, and code under `guard`.
    bool isFree(const Term& term, GuardId guard) const;
    /// For each of these, which are all that the address has.
    bool areFree(const std::set<ChoiceId>& choices, GuardId guard) const;

private:
    std::set<ChoiceId> choicesOf(const Term& term) const;
    bool areIndependent(ValueId chosen, const std::set<ChoiceId>& own, const std::set<ChoiceId>& rivals,
                        GuardId guard) const;
    bool mayCancelIndex(ValueId index) const;

    const ValueGraph& graph_;
    const Paths& paths_;
    Forms& forms_;
    ValueId address_;
    LinearForm form_;
    /// The alignment that the address should have.
    std::uint64_t promised_;
};

} // namespace glslayout
