#include "analysis/addresses/addresses.hpp"
#include "analysis/addresses/reference_alignment.hpp"
#include "analysis/refactor/block_fixes.hpp"
#include "analysis/rules/rule.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {
namespace {

std::string describeConsequence(const Misalignment& fault) {
    if (!fault.breaksAccess())
        return "No access relies on more than that yet";
    if (fault.isUpToHost)
        return "It is behind a flag, which the host must set only where its numbers keep the address aligned";
    return format("{} claims {}, so the GPU may read or write the wrong bytes",
                  fault.access.empty() ? "An access to its first member" : "An access through it", fault.claimed);
}

std::vector<Fix> lowerAlignment(const Unit& unit, const RecordLayout& layout, std::uint64_t alignment) {
    std::vector<Fix> fixes;
    if (alignment >= widestScalarOf(*layout.record).size) {
        offerReferenceAlignment(unit, layout, alignment,
                                format("Lower the alignment of `{}` to {}", layout.record->name, alignment), fixes);
    }
    return fixes;
}

void report(RuleContext& context, const Cast& cast, const RecordLayout& layout) {
    const Misalignment& fault = *cast.misalignment;
    const Record& target = *cast.target;
    const QualifierValue& written = target.referenceAlign;
    Finding finding{
        .location = context.locate(cast.range),
        .message = format("`{}` promises an alignment of {}{}, but {}. {}", target.name, *layout.referenceAlignment,
                          written.isWritten() ? "" : " (the default)", describe(fault), describeConsequence(fault)),
        .related = {written.isWritten() ? Note{context.locate(written.syntax->range), "the alignment is promised here"}
                                        : Note{context.locate(target.token),
                                               format("`{}` has no `buffer_reference_align`", target.name)}},
        .fixes = [&unit = context.unit, &layout,
                  alignment = fault.alignment] { return lowerAlignment(unit, layout, alignment); },
        .severity = fault.isBug() ? Severity::Warning : Severity::Hint,
    };
    if (fault.breaksAccess() && !fault.access.empty())
        finding.related.push_back({context.locate(fault.access), format("this access claims {}", fault.claimed)});
    if (!fault.call.empty())
        finding.related.push_back({context.locate(fault.call), "reached through this call"});
    context.report(std::move(finding));
}

void check(RuleContext& context) {
    for (const Cast& cast : context.addresses().casts) {
        if (cast.misalignment && cast.target->isFinished())
            report(context, cast, *context.unit.layoutOf(*cast.target));
    }
}

} // namespace

extern const Rule misalignedReference{
    .name = "misaligned-reference",
    .severity = Severity::Warning,
    .summary = "An address is cast to a reference type that promises more alignment than the address has.",
    .explanation =
        R"(`buffer_reference_align` is a promise, and it is 16 unless written. Each load and store passes it on to the driver,
which may then drop the low bits of the address or use a wider instruction.

An address is followed as a base, plus a constant, plus steps times values that are not constant. That works through
variables, branches, loops, structs, arrays, constant tables, `uint64_t`, `uvec2` with `uaddCarry`, helper functions, and
memory that the shader stores to and reads back. A base that was a reference has that type's alignment, and any other is
trusted to be aligned. The rule warns when the constant or a step breaks what an access claims, and when a size is
rounded up to too little, as `(size + 3) & ~3` is for an alignment of 16.

An access claims less at an odd offset, in an array, or on one component of a vector; if all of them claim little
enough, this is a hint. A reference that leaves the function, or has no access yet, is judged by its first member. It is
also a hint if the fault depends on numbers from the host and lies behind a specialization constant or a `bool` from the
host, as in `if (ROWS_ALIGNED) Quad(base + row * width * 4)`.

It stays silent for a byte offset that is loaded and added unscaled, a step that is a specialization constant, an address
whose low bits are tested, an index that a condition such as `lane < 1` leaves one value, and a cast that only raises the
alignment. [Addresses](addresses.md) has the details.

The fix lowers `buffer_reference_align`, unless a member is wider than that.)",
    .wrong = R"(layout(buffer_reference, std430) buffer Cell { float level; };
void fill(uint64_t origin, uint i) { Cell(origin + i * 4).level = 1.0; })",
    .right = R"(layout(buffer_reference, std430, buffer_reference_align = 4) buffer Cell { float level; };
void fill(uint64_t origin, uint i) { Cell(origin + i * 4).level = 1.0; })",
    .check = check,
};

} // namespace glslayout
