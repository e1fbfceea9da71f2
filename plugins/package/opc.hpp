// The Open Packaging Conventions, which DOCX, PPTX and XLSX share: how members refer to each other,
// what type each has, and the properties of the whole.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "package/parts.hpp"

namespace verbatim::package {

struct Relationship {
  std::string type;    // The last step of its URI, such as "styles": alike in strict documents.
  std::string target;  // As it is written.
  std::optional<Span> target_span;
  const Member* member;  // Null if the target is outside the package, or missing.
  bool is_external = false;
};

class Relationships {
 public:
  Relationships() = default;
  // Those of the member `source`, or with "" of the package.
  Relationships(Parts& parts, std::string_view source);

  [[nodiscard]] const std::vector<Relationship>& all() const { return all_; }

  // For a member that is known to have some: warns if the package lacks their list. `lost` says
  // what is then not read.
  void expect(std::string_view lost, Span reference) const;

  // Each gives null if there is none.
  [[nodiscard]] const Relationship* with_id(const std::optional<std::string>& id) const;
  [[nodiscard]] const Member* member_with_id(const std::optional<std::string>& id) const;
  // It warns if one is named, but missing.
  [[nodiscard]] const Member* member_of_type(std::string_view type) const;

 private:
  Parts* parts_ = nullptr;
  std::string missing_list_;  // The name that it would have.
  std::vector<Relationship> all_;
  std::unordered_map<std::string, std::size_t> by_id_;
};

// The member that the package names as its document, or else the first whose content type is that
// of a main part. Declines if there is none.
const Member& main_member(Parts& parts);

// Answers the selector `metadata`, from the core properties.
void answer_core_properties(Parts& parts, plugin::Items& items);

}  // namespace verbatim::package
