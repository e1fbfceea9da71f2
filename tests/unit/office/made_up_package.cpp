#include "made_up_package.hpp"

#include <verbatim/engine.hpp>

#include "package/zip_writer.hpp"
#include "support/invariants.hpp"
#include "support/plugin_host.hpp"

namespace verbatim::office::testing {

std::string zip_of(const Members& members) {
  package::ZipWriter writer;
  for (const auto& [name, bytes] : members) writer.add(name, bytes);
  return std::string(writer.finish().view);
}

std::string root_of(const std::string& name, std::string_view content) {
  constexpr const char* namespaces = R"(
      xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
      xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
      xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
      xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"
      xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
      xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
      xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
      xmlns:new="urn:example:unknown")";
  return '<' + name + namespaces + '>' + std::string(content) + "</" + name + '>';
}

std::string relationships_of(const Members& targets) {
  std::string list =
      "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>";
  for (const auto& [type, target] : targets) {
    list.append("<Relationship Id='").append(type).append("' Target='").append(target);
    list.append("' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/");
    list.append(type).append("'/>");
  }
  return list + "</Relationships>";
}

MadeUpXml::MadeUpXml(std::string_view content, const package::Vocabulary& vocabulary)
    : markup_(root_of("root", content)),
      tree_("made-up.xml", {.content = markup_}, vocabulary, test::ample_limits) {}

std::string text_of_file(const std::string& bytes) {
  Document document = test::built_engine().open(Source::from_bytes(bytes));
  std::string text(document.text());
  for (const Warning& warning : document.warnings()) text += '[' + warning.code + ']';
  return text;
}

}  // namespace verbatim::office::testing
