#pragma once

#include "analysis/refactor/fillers.hpp"
#include "analysis/refactor/record_change.hpp"

namespace glslayout {

/// Builds one fix to a struct or block. Each step edits the text and a copy of the declaration alike, so `finish` can
/// tell what moves without analysing the shader again. If any step cannot be written, there is no fix.
///
///     RecordEditor editor(unit, layout);
///     editor.padTo(member, 16);
///     editor.offer("Insert 12 bytes of padding", fixes); // "... (moves `place` from 4 to 16)"
class RecordEditor {
public:
    /// Offsets are meant as in `layout`. Members are always given as the unit has them.
    /// Editors whose fixes are applied together share `fillers`.
    RecordEditor(const Unit& unit, const RecordLayout& layout, Fillers* fillers = nullptr);

    // Blocks only.
    /// Names the packing on the block, and requires the extension that it needs.
    void setPacking(Packing packing);
    void setReferenceAlignment(std::uint32_t alignment);
    void setOffset(const Member& member, std::uint32_t offset);

    /// Not for a struct that is constructed somewhere. Code that uses the member is left as it is, and must still
    /// compile.
    void setType(const Member& member, const Type& type);
    /// Writes the length of one of a member's array dimensions, of which the outermost is 0.
    void setLength(const Member& member, std::uint32_t dimension, std::uint32_t length);
    /// Puts `bytes` of padding directly behind a member that no earlier step has moved.
    void padAfter(const Member& member, std::uint64_t bytes);
    /// Puts padding ahead of a member, from where the one before it ends after the steps so far, up to `offset`.
    void padTo(const Member& member, std::uint64_t offset);
    /// Turns a member that no code uses into padding for the bytes from `begin` to `end`. The first keeps its name.
    void replaceWithPadding(const Member& member, std::uint64_t begin, std::uint64_t end);
    /// Takes all of the record's declarations. It goes with no other step on members, and with no `offset`.
    void reorder(std::span<const Declaration* const> order);
    /// An edit that has no effect on the layout, or whose effect another step stands for. Nothing means a failure.
    void add(std::optional<Edit> edit);

    /// The layout after the steps so far, with the new padding among its members. It lives as long as the editor.
    const RecordLayout& preview();

    /// The fix, with a struct's constructor calls and initializer lists brought into line. If it changes a layout,
    /// the title gains a remark in parentheses.
    std::optional<Fix> finish(std::string title);
    /// Adds the result of `finish`, if there is one.
    void offer(std::string title, std::vector<Fix>& fixes);

private:
    using Kind = RecordChange::NewMember::Kind;

    /// A member of the edited record.
    struct Slot {
        Member member;
        /// The unit's member that it stands for. New padding has none.
        const Member* source = nullptr;
        Kind kind = Kind::Kept;
    };

    void write(std::optional<Edit> edit);
    std::vector<Slot>::iterator slotOf(const Member& member);
    std::vector<Slot> makeFillers(std::uint64_t begin, std::uint64_t end, std::string_view firstName = {});
    void insertFillers(const Member* previous, std::span<const Slot> fillers);
    const RecordLayout& layOutLike(const RecordLayout& original);
    std::string describeEffect();
    RecordChange describe();

    const Unit& unit_;
    const RecordLayout& layout_;
    const Record& record_;
    Fillers ownFillers_;
    Fillers& fillers_;

    Record draft_;
    std::vector<Slot> slots_;
    std::vector<Edit> edits_;
    /// What the steps have said of it so far.
    RecordChange change_;
    bool hasFailed_ = false;
    bool needsReview_ = false;

    Arena arena_;
    std::vector<Layouts> trials_;
    const RecordLayout* preview_ = nullptr;
    std::size_t previewedEdits_ = 0;
};

/// Whether a record is finished, and within the limit on its members. An editor gives no fix for any other.
bool isEditable(const Record& record);

} // namespace glslayout
