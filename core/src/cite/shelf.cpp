#include "cite/shelf.hpp"

namespace verbatim {

QuotableText& Shelf::text_of(const std::string& key, const std::function<Document()>& open) {
  constexpr std::size_t most_documents = 256;
  constexpr std::uint64_t most_bytes = std::uint64_t{128} << 20U;
  if (const auto kept = by_key_.find(key); kept != by_key_.end()) {
    opened_.splice(opened_.begin(), opened_, kept->second);
    return opened_.front().text;
  }
  while (opened_.size() >= most_documents || bytes_ > most_bytes) {
    bytes_ -= opened_.back().document.source().size();
    by_key_.erase(opened_.back().key);
    opened_.pop_back();
  }
  Opened& opened = opened_.emplace_front(key, open());
  by_key_[key] = opened_.begin();
  bytes_ += opened.document.source().size();
  return opened.text;
}

}  // namespace verbatim
