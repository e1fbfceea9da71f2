// Builds the XML and the ZIP files of office documents, and reads them.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "package/xml_tree.hpp"

namespace verbatim::office::testing {

// The name and the bytes of each.
using Members = std::vector<std::pair<std::string, std::string>>;

std::string zip_of(const Members& members);

// An element that declares the usual prefixes. Names without one are those of SpreadsheetML.
std::string root_of(const std::string& name, std::string_view content);

// The list of a member's relationships, from the last step of each type and its target. The id of
// each is that step.
std::string relationships_of(const Members& targets);

// The tree of some elements, under a root of their own.
class MadeUpXml {
 public:
  MadeUpXml(std::string_view content, const package::Vocabulary& vocabulary);

  [[nodiscard]] package::Element root() const { return tree_.root(); }

 private:
  std::string markup_;
  package::XmlTree tree_;
};

// The text that the engine gives, and then the codes of its warnings, each in square brackets.
std::string text_of_file(const std::string& bytes);

}  // namespace verbatim::office::testing
