// The documents that were read last, with all that has been derived from them.
#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <string>
#include <unordered_map>

#include "document/reading.hpp"

namespace verbatim {

// `Derived` is made from a document's Reading.
template <class Derived>
class DocumentCache {
 public:
  // Of the document with this key. It lasts until the next call.
  Derived& get(const std::string& key, const std::function<Document()>& open) {
    if (const auto kept = by_key_.find(key); kept != by_key_.end()) {
      entries_.splice(entries_.begin(), entries_, kept->second);
      return entries_.front().derived;
    }
    while (entries_.size() >= most_documents || bytes_ > most_bytes) drop_oldest();
    Entry& entry = entries_.emplace_front(key, open());
    by_key_[key] = entries_.begin();
    bytes_ += entry.document.source().size();
    return entry.derived;
  }

 private:
  static constexpr std::size_t most_documents = 256;
  static constexpr std::uint64_t most_bytes = std::uint64_t{128} << 20U;

  struct Entry {
    Entry(std::string name, Document opened)
        : key(std::move(name)), document(std::move(opened)), derived(reading_of(document)) {}

    std::string key;
    Document document;
    Derived derived;
  };

  void drop_oldest() {
    bytes_ -= entries_.back().document.source().size();
    by_key_.erase(entries_.back().key);
    entries_.pop_back();
  }

  std::list<Entry> entries_;  // The one used last comes first.
  std::unordered_map<std::string, typename std::list<Entry>::iterator> by_key_;
  std::uint64_t bytes_ = 0;
};

}  // namespace verbatim
