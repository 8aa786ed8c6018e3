#include "analysis/addresses/choices.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/ranges.hpp"

#include <algorithm>

namespace glslayout {
namespace {

/// `i < count`, or a constant bound that leaves all entries of a table within reach. A test of an entry is none.
bool isBoundsCheck(const ValueGraph& graph, const Condition& condition, const Choice& table) {
    const Value& value = graph[condition.value];
    const Value& test = value.op == Op::Not ? graph[value.left] : value;
    const Value& tested = graph[test.left];
    const bool isOfIndex = test.left == table.index || tested.isInput() || tested.op == Op::Loop;
    return test.op == Op::Ordered && isOfIndex && graph[test.right].op != Op::Merge &&
           graph.constantOf(test.right).value_or(table.entries) >= table.entries;
}

/// The conditions and table indices that decide some choices.
struct Deciders {
    std::vector<Condition> conditions;
    std::vector<ValueId> values;
    bool isKnown = true;

    void add(const Paths& paths, ChoiceId id) {
        const Choice& choice = paths[id];
        isKnown &= id != unknownChoice;
        if (choice.index != noValue) {
            values.push_back(choice.index);
            return;
        }
        for (const GuardId arm : choice.arms)
            add(paths.conditionsOf(arm, choice.outer));
    }

    void add(const std::optional<std::vector<Condition>>& more) {
        isKnown &= more.has_value();
        for (const Condition& condition : more.value_or(std::vector<Condition>())) {
            conditions.push_back(condition);
            values.push_back(condition.value);
        }
    }

    /// A test of a value that was itself chosen, such as `size == 4`, also tests what chose it.
    ValueInputs inputs(const ValueGraph& graph, const Paths& paths) const {
        Deciders all = *this;
        for (const ValueId id : ValueInputs(graph, values).ofKind(graph, Op::Merge))
            all.add(paths, static_cast<ChoiceId>(graph[id].number));
        return {graph, all.values};
    }
};

} // namespace

bool AddressChoices::isFree(const Term& term, GuardId guard) const {
    std::set<ChoiceId> rivals;
    for (const Term& other : form_.terms) {
        if (other.spread == Spread::Branching && other != term && alignmentOf(other.step) <= alignmentOf(term.step))
            rivals.merge(choicesOf(other));
    }
    return areIndependent(term.variable, choicesOf(term), rivals, guard);
}

bool AddressChoices::areFree(const std::set<ChoiceId>& choices, GuardId guard) const {
    return std::ranges::all_of(choices, [&](ChoiceId id) {
        std::set<ChoiceId> rivals = choices;
        rivals.erase(id);
        return areIndependent(address_, {id}, rivals, guard);
    });
}

/// The choices that went into one term, and into no other.
std::set<ChoiceId> AddressChoices::choicesOf(const Term& term) const {
    std::set<ChoiceId> choices;
    std::set<ValueId> seen;
    for (const Term& other : form_.terms)
        seen.insert(other.variable);
    for (std::vector<ValueId> pending{term.variable}; !pending.empty();) {
        const Value& value = graph_[pending.back()];
        pending.pop_back();
        if (seen.size() > bounds::searchSteps || value.op == Op::Loop)
            return {unknownChoice};
        if (value.op == Op::Merge)
            choices.insert(static_cast<ChoiceId>(value.number));
        for (const ValueId operand : {value.left, value.right}) {
            if (operand != noValue && forms_.of(operand).has(Spread::Branching) && seen.insert(operand).second)
                pending.push_back(operand);
        }
    }
    return choices.empty() ? std::set{unknownChoice} : choices;
}

bool AddressChoices::areIndependent(ValueId chosen, const std::set<ChoiceId>& own, const std::set<ChoiceId>& rivals,
                                    GuardId guard) const {
    Deciders ours;
    Deciders others;
    for (const ChoiceId id : rivals)
        others.add(paths_, id);
    for (const ChoiceId id : own) {
        ours.add(paths_, id);
        const Choice& choice = paths_[id];
        std::optional<std::vector<Condition>> onTheWay = paths_.conditionsOf(guard, choice.outer);
        if (choice.index != noValue && onTheWay) {
            if (!forms_.takesEveryValue(choice.index, choice.entries) || mayCancelIndex(choice.index))
                return false;
            std::erase_if(*onTheWay, [&](const Condition& each) { return isBoundsCheck(graph_, each, choice); });
        }
        others.add(onTheWay);
    }
    if (!ours.isKnown || !others.isKnown || ours.inputs(graph_, paths_).sharesBitsWith(others.inputs(graph_, paths_)))
        return false;

    // In `if (lane == 0) at += lane * 4`, the branch leaves one value to what it adds.
    const Tests tests(graph_, ours.conditions);
    if (tests.mayConstrain(graph_, chosen) || Ranges(graph_, forms_, tests.orderings).mayFix(chosen))
        return false;
    // A branch on a remainder, as in `if (at % 16 != 0) at += 8`, may be there to restore the alignment.
    const bool mayNeedRealigning = form_.hasLooseOffset() || form_.has(Spread::Unspecified) ||
                                   mayShareInput(graph_, tests.remainders, {&address_, 1});
    return tests.remainders.empty() || !mayNeedRealigning;
}

/// In `i * 4 + PADDING[i]`, each entry may make up for the step that its index took.
bool AddressChoices::mayCancelIndex(ValueId index) const {
    return std::ranges::any_of(form_.terms, [&](const Term& term) {
        return alignmentOf(term.step) < promised_ && term.spread != Spread::Branching &&
               mayShareInput(graph_, {&index, 1}, {&term.variable, 1});
    });
}

} // namespace glslayout
