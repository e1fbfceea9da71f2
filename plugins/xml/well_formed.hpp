#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace verbatim::xml {

// Where and why a source is not well-formed, or nothing. No DTD is read and no entity expanded.
// White space before the declaration is no fault. If the source is not whole, it may end anywhere.
std::optional<std::string> find_fault(std::string_view xml, bool is_whole = true);

// The same answer, with no short cut for the usual kind of source.
std::optional<std::string> find_fault_with_expat(std::string_view xml, bool is_whole = true);

}  // namespace verbatim::xml
