// One piece of evidence in the report: where it is, and its words.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "audit/report/scans.hpp"
#include "audit/short_names.hpp"
#include "audit/verdict.hpp"

namespace verbatim::report {

// What the evidence of all rulings is shown with.
struct Sources {
  const ShortNames& names;
  Scans scans = {};
};

// The source's side of the `differences` is stressed. `remark` may be empty.
std::string passage_of(const SourceMatch& match, std::span<const Difference> differences,
                       std::string_view remark, const Sources& sources);

}  // namespace verbatim::report
