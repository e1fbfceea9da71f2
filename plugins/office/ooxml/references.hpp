// What an element of any of the three formats may refer to.
#pragma once

#include <unordered_map>

#include "office/flow/flow.hpp"
#include "package/opc.hpp"

namespace verbatim::office::ooxml {

// The root of the main member. Declines unless it has the name `root`, which makes it `what`.
Element read_main(package::Parts& parts, const Member& main, Name root, std::string_view what);

// A link for a Look, or 0. `anchor` is the attribute that may name a place in the target.
std::uint32_t link_to(Flow& flow, Element link, std::string_view anchor,
                      const package::Relationships& relationships);

// The authors of comments.
class People {
 public:
  // Each child of `list` has an `id`, and the attribute `name`.
  People(Element list, std::string_view name);

  // Empty for one who is not listed.
  [[nodiscard]] std::string_view name_of(const std::optional<std::string>& id) const;

 private:
  std::unordered_map<std::string, std::string> names_;
};

}  // namespace verbatim::office::ooxml
