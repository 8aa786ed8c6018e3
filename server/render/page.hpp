#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace glslayout {

/// A small document that renders as Markdown or as plain text. Its content is escaped, so it cannot inject markup.
class Page {
public:
    /// GLSL.
    void code(std::string text) { add(Kind::Code, std::move(text)); }
    /// Lines whose columns must stay aligned.
    void table(std::string text) { add(Kind::Table, std::move(text)); }
    /// A line of prose, with code between backticks. Consecutive ones make one paragraph.
    void line(std::string text) { add(Kind::Line, std::move(text)); }

    bool empty() const { return parts_.empty(); }
    std::string markdown() const;
    std::string plainText() const;

private:
    enum class Kind : std::uint8_t { Code, Table, Line };
    struct Part {
        Kind kind;
        std::string text;
    };

    /// Leaves out an empty text.
    void add(Kind kind, std::string text);

    std::vector<Part> parts_;
};

} // namespace glslayout
