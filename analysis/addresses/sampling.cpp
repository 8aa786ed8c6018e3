#include "analysis/addresses/sampling.hpp"

#include "analysis/addresses/bounds.hpp"
#include "analysis/addresses/conditions.hpp"
#include "analysis/addresses/ranges.hpp"

#include <algorithm>
#include <random>

namespace glslayout {
namespace {

constexpr int sampleCount = 96;
/// Samples take turns at every width up to this, so that both small and large indices occur.
constexpr int widestSample = 24;
/// Past this many choices within one another, the samples could miss an outcome.
constexpr int deepestChoice = 3;
/// What stands for a number that the host is trusted to have aligned.
constexpr std::uint64_t wellAligned = std::uint64_t{1} << widestSample;

/// The bases, byte offsets and specialization constants of an address, which the samples leave as they are.
std::set<ValueId> trustedInputsOf(const ValueGraph& graph, const LinearForm& form) {
    std::set<ValueId> trusted;
    for (const Term& term : form.terms) {
        if (term.spread == Spread::Base)
            trusted.insert(term.variable);
        if (magnitudeOf(term.step) != 1 && term.spread != Spread::Unspecified && !form.hasLooseOffset())
            continue;
        for (const ValueId id : ValueInputs(graph, {&term.variable, 1}).ofKind(graph, Op::Loaded))
            trusted.insert(id);
    }
    return trusted;
}

/// An address as a list of steps, each after its operands.
class Program {
public:
    Program(const ValueGraph& graph, Forms& forms, std::set<ValueId> trusted)
        : graph_(graph), forms_(forms), trusted_(std::move(trusted)) {}

    std::set<ChoiceId> choices;

    /// The place of a value's step. Nothing if the value cannot be computed.
    std::optional<std::size_t> add(ValueId id) {
        if (const auto known = placeOf_.find(id); known != placeOf_.end())
            return known->second;
        const std::optional<Step> step = ++visits_ <= bounds::sampledValues ? stepFor(id) : std::nullopt;
        if (!step || step->choiceDepth > deepestChoice)
            return std::nullopt;
        steps_.push_back(*step);
        return placeOf_[id] = steps_.size() - 1;
    }

    template <typename Draw>
    std::uint64_t run(Draw draw) {
        const std::array lanes{draw(), draw(), draw()};
        for (Step& step : steps_) {
            const std::uint64_t a = steps_[step.left].result;
            const std::uint64_t b = steps_[step.right].result;
            switch (step.op) {
            case Op::Constant: step.result = step.number; break;
            case Op::Index: step.result = step.start + step.number * draw(); break;
            case Op::LaneIndex: step.result = lanes[step.number % lanes.size()] % step.start; break;
            case Op::Add: step.result = a + b; break;
            case Op::Subtract: step.result = a - b; break;
            case Op::Multiply: step.result = a * b; break;
            case Op::Divide: step.result = a / b; break;
            case Op::Modulo: step.result = a % b; break;
            case Op::And: step.result = a & b; break;
            case Op::Or: step.result = a | b; break;
            case Op::Xor: step.result = a ^ b; break;
            case Op::Merge: step.result = draw() % 2 == 0 ? a : b; break;
            default: step.result = a;
            }
        }
        return steps_.back().result;
    }

private:
    /// An `Index` is `start + number * sample`. A `LaneIndex` is the sample for the axis `number`, kept
    /// below `start`.
    struct Step {
        Op op = Op::Constant;
        std::uint64_t number = 0;
        std::uint64_t start = 0;
        std::size_t left = 0;
        std::size_t right = 0;
        int choiceDepth = 0;
        std::uint64_t result = 0;
    };

    std::optional<Step> stepFor(ValueId id) {
        const Value& value = graph_[id];
        if (trusted_.contains(id) || value.op == Op::Chosen || (value.isInput() && value.reference))
            return Step{Op::Constant, wellAligned};
        switch (value.op) {
        case Op::Constant: return Step{Op::Constant, value.number};
        case Op::Loaded:
        case Op::Index: return Step{Op::Index, 1};
        case Op::LaneIndex:
            return Step{Op::LaneIndex, value.left == noValue ? 0 : value.number, Ranges(graph_).of(id).highest + 1};
        case Op::Loop: {
            const LinearForm counter = forms_.of(id);
            const bool counts = counter.terms.size() == 1 && counter.terms[0].spread == Spread::Counting;
            return counts ? std::optional(Step{Op::Index, counter.terms[0].step, counter.constant}) : std::nullopt;
        }
        case Op::Merge:
            choices.insert(static_cast<ChoiceId>(value.number));
            return value.number == unknownChoice ? std::nullopt : withOperands(value.op, value.left, value.right);
        case Op::Cast:
        case Op::Low:
        case Op::Pack: return withOperands(value.op, value.left, value.left);
        // A divisor or mask that is not constant may be an alignment that the host chose.
        case Op::Divide:
        case Op::Modulo:
        case Op::And:
            if (graph_.constantOf(value.right).value_or(0) == 0)
                return std::nullopt;
            [[fallthrough]];
        case Op::Add:
        case Op::Subtract:
        case Op::Multiply:
        case Op::Or:
        case Op::Xor: return withOperands(value.op, value.left, graph_.origin(value.right));
        default: return std::nullopt;
        }
    }

    std::optional<Step> withOperands(Op op, ValueId left, ValueId right) {
        const std::optional<std::size_t> first = add(left);
        const std::optional<std::size_t> second = first ? add(right) : std::nullopt;
        if (!second)
            return std::nullopt;
        const int depth = std::max(steps_[*first].choiceDepth, steps_[*second].choiceDepth);
        return Step{.op = op, .left = *first, .right = *second, .choiceDepth = depth + (op == Op::Merge ? 1 : 0)};
    }

    const ValueGraph& graph_;
    Forms& forms_;
    std::set<ValueId> trusted_;
    std::vector<Step> steps_;
    std::unordered_map<ValueId, std::size_t> placeOf_;
    std::size_t visits_ = 0;
};

} // namespace

std::optional<Samples> sample(const ValueGraph& graph, Forms& forms, ValueId address) {
    const LinearForm form = forms.of(address);
    const auto isLinear = [&](const Term& term) {
        return graph[term.variable].isInput() || graph[term.variable].op == Op::Loop;
    };
    if (std::ranges::all_of(form.terms, isLinear))
        return std::nullopt;
    Program program(graph, forms, trustedInputsOf(graph, form));
    if (!program.add(address))
        return std::nullopt;

    // A shader must get the same findings every time.
    std::mt19937 random; // NOLINT(bugprone-random-generator-seed)
    std::uint64_t first = 0;
    std::uint64_t differences = 0;
    for (int round = 0; round < sampleCount; ++round) {
        const std::uint64_t limit = std::uint64_t{2} << round % widestSample;
        const std::uint64_t result = program.run([&] { return std::uint64_t{random()} % limit; });
        first = round == 0 ? result : first;
        differences |= result - first;
    }
    return Samples{alignmentOf(differences), first % wellAligned, std::move(program.choices)};
}

} // namespace glslayout
