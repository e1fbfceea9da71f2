// Builds PDF files from the text of their objects.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pdf/file/file.hpp"
#include "support/plugin_host.hpp"

namespace verbatim::pdf::testing {

// `entries` are those of its dictionary but for its length.
std::string stream_of(std::string_view data, std::string_view entries = "");

// A file with a table, whose objects are numbered from 1. The first is its catalog.
std::string file_of(const std::vector<std::string>& objects);

// An open file that has a catalog, the object under test, and then others from number 3 on.
struct MadeUpFile {
  explicit MadeUpFile(std::string_view subject, std::vector<std::string> others = {});

  Object subject() { return file.object(2); }

  const std::string bytes;
  File file;
};

}  // namespace verbatim::pdf::testing
