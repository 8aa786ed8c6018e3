#pragma once

#include "analysis/queries/codebase.hpp"
#include "tests/support/shader.hpp"

namespace glslayout::test {

/// Files in one text, each after a line `//- NAME`; text before the first such line is `test.comp`. A `^` in one of
/// them marks the cursor. Every `.comp` file is a shader, analysed once for each of `variants`.
class MarkedCodebase final : public Codebase {
public:
    explicit MarkedCodebase(std::string_view text, const std::vector<UnitOptions>& variants = {{}});

    /// The first shader that reads the file with the cursor.
    const UnitPtr& unit() const { return unit_; }
    const SourceFile& file() const { return *unit_->stream.findFile(path_); }
    std::uint32_t offset() const { return offset_; }
    const std::vector<UnitPtr>& units() const { return units_; }

    /// The whole text again, without its `^`, and with each place replaced by what `rewrite` makes of it.
    std::string rewritten(std::vector<Location> places,
                          const std::function<std::string(std::string_view)>& rewrite) const;

    Readers readersOf(const SourceFile& file) override;
    SourcePtr findInclude(const Unit& unit, const SourceFile& includer, std::string_view name, bool isAngled) override;

    /// What `readersOf` says of shaders that it cannot read.
    std::string failure;

private:
    std::string text_;
    Files files_;
    std::map<std::string, std::size_t> starts_;
    std::string path_ = "test.comp";
    std::uint32_t offset_ = 0;
    std::vector<UnitPtr> units_;
    UnitPtr unit_;
};

/// The text without these characters.
std::string without(std::string text, std::string_view marks);

} // namespace glslayout::test
