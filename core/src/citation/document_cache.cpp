#include "citation/document_cache.hpp"

namespace verbatim {

CitableText& DocumentCache::text_of(const std::string& key, const std::function<Document()>& open) {
  constexpr std::size_t most_documents = 256;
  constexpr std::uint64_t most_bytes = std::uint64_t{128} << 20U;
  if (const auto kept = by_key_.find(key); kept != by_key_.end()) {
    entries_.splice(entries_.begin(), entries_, kept->second);
    return entries_.front().text;
  }
  while (entries_.size() >= most_documents || bytes_ > most_bytes) {
    bytes_ -= entries_.back().document.source().size();
    by_key_.erase(entries_.back().key);
    entries_.pop_back();
  }
  Entry& entry = entries_.emplace_front(key, open());
  by_key_[key] = entries_.begin();
  bytes_ += entry.document.source().size();
  return entry.text;
}

}  // namespace verbatim
