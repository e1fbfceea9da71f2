// The pages of a file, with what they inherit.
#pragma once

#include <string>
#include <vector>

#include "pdf/file/file.hpp"

namespace verbatim::pdf {

struct PageObject {
  Object object;
  Object resources;
  // From the page's own space to points from the top left of the page as it is shown.
  Matrix to_shown;
  float width = 0;
  float height = 0;
  bool is_missing = false;  // It stays in the list, so that those after it keep their numbers.
};

// Notes damage to their tree.
std::vector<PageObject> find_pages(File& file);

// What a viewer shows as the number of each page, such as "iv". Empty if the file does not say.
std::vector<std::string> page_labels(const File& file, std::size_t page_count);

// The keys and values of a name tree ("Names") or a number tree ("Nums"), in order.
std::vector<std::pair<Object, Object>> tree_entries(const Object& root, std::string_view kind);

}  // namespace verbatim::pdf
