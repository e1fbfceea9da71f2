// The package document of an e-book, and the chapters that it lists.
#pragma once

#include <vector>

#include "package/parts.hpp"

namespace verbatim::office::epub {

struct Chapter {
  const package::Member* member;
  bool is_navigation;
  bool is_html;  // By its media type.
};

class Book {
 public:
  explicit Book(package::Parts& parts);

  void push_metadata(plugin::Items& items) const;
  // In the order of the spine. Declines if one is encrypted, and warns of one that is missing.
  std::vector<Chapter> chapters(plugin::Output& output) const;

 private:
  package::Parts& parts_;
  const package::Member* member_ = nullptr;
  package::Element root_;
};

}  // namespace verbatim::office::epub
