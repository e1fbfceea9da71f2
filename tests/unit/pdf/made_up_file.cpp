#include "made_up_file.hpp"

namespace verbatim::pdf::testing {
namespace {

std::string file_around(std::string_view subject, std::vector<std::string> others) {
  others.insert(others.begin(), {"<< /Type /Catalog >>", std::string(subject)});
  return file_of(others);
}

}  // namespace

std::string stream_of(std::string_view data, std::string_view entries) {
  return "<< /Length " + std::to_string(data.size()) + ' ' + std::string(entries) +
         " >>\nstream\n" + std::string(data) + "\nendstream";
}

std::string file_of(const std::vector<std::string>& objects) {
  constexpr std::size_t offset_digits = 10;
  const std::string size = std::to_string(objects.size() + 1);
  std::string body = "%PDF-1.7\n";
  std::string table = "xref\n0 " + size + "\n0000000000 65535 f \n";
  for (std::size_t index = 0; index < objects.size(); ++index) {
    const std::string offset = std::to_string(body.size());
    table.append(offset_digits - offset.size(), '0').append(offset).append(" 00000 n \n");
    body += std::to_string(index + 1) + " 0 obj\n" + objects[index] + "\nendobj\n";
  }
  return body + table + "trailer\n<< /Size " + size + " /Root 1 0 R >>\nstartxref\n" +
         std::to_string(body.size()) + "\n%%EOF\n";
}

MadeUpFile::MadeUpFile(std::string_view subject, std::vector<std::string> others)
    : bytes(file_around(subject, std::move(others))), file(bytes, test::ample_limits) {}

}  // namespace verbatim::pdf::testing
