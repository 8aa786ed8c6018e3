#pragma once

#include "analysis/unit/unit.hpp"

namespace glslayout {

/// One token of a unit, with the syntax tree that it is in.
class Cursor {
public:
    /// Parses the function body around the token, if there is one.
    Cursor(const Unit& unit, TokenIndex token);

    const Unit& unit() const { return *unit_; }
    TokenIndex token() const { return token_; }
    /// Null at global scope.
    const Body* body() const { return body_ ? &*body_ : nullptr; }
    const SyntaxTree& tree() const { return body_ ? body_->tree : unit_->tree; }
    const Bindings& bindings() const { return body_ ? body_->bindings : unit_->globals; }

    /// The symbol that the token declares or refers to, if any.
    const Mention* mention() const { return bindings().mentionAt(token_); }
    /// The call whose callee is the token, if any.
    const Expr* call() const;
    /// The innermost struct or block whose declaration holds the token, if any.
    const Record* enclosingRecord() const;
    /// The struct or block that the token names, is an instance of, or lies inside.
    const Record* subjectRecord() const;

private:
    const Unit* unit_;
    TokenIndex token_;
    std::optional<Body> body_;
};

/// The token at a place in a file. For a macro's name it is the name of the first type that the macro declares, or
/// else the last word of its expansion. For text that is used several times, it is the first use.
std::optional<Cursor> cursorAt(const Unit& unit, const SourceFile& file, std::uint32_t offset);

/// The global struct or block of this name.
const Record* findRecord(const Unit& unit, std::string_view name);

} // namespace glslayout
