#pragma once

#include "analysis/rules/rule.hpp"

namespace glslayout {

/// A rule's manual page, in Markdown that also reads well in a terminal.
std::string manualPage(const Rule& rule);

/// The text of docs/rules.md: how diagnostics and fixes work, and every rule's page.
std::string rulesManual();

} // namespace glslayout
