// The documents that were read last, with all that has been derived from them.
#pragma once

#include <functional>
#include <list>
#include <string>
#include <unordered_map>

#include "citation/citable_text.hpp"

namespace verbatim {

class DocumentCache {
 public:
  // The text of the document with this key. It lasts until the next call.
  CitableText& text_of(const std::string& key, const std::function<Document()>& open);

 private:
  struct Entry {
    Entry(std::string its_key, Document its_document)
        : key(std::move(its_key)), document(std::move(its_document)), text(reading_of(document)) {}

    std::string key;
    Document document;
    CitableText text;
  };

  std::list<Entry> entries_;  // The one used last comes first.
  std::unordered_map<std::string, std::list<Entry>::iterator> by_key_;
  std::uint64_t bytes_ = 0;
};

}  // namespace verbatim
