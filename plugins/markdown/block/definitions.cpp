#include "markdown/block/definitions.hpp"

#include <utility>

#include "markdown/syntax/characters.hpp"
#include "markdown/syntax/unicode.hpp"

namespace verbatim::markdown {

void Definitions::add_link(Definition definition) {
  link_by_key_.try_emplace(key_of(definition.label), links_.size());
  links_.push_back(std::move(definition));
}

void Definitions::add_footnote(std::string_view label) { footnote_keys_.insert(key_of(label)); }

const Definition* Definitions::find_link(std::string_view label) const {
  if (links_.empty()) return nullptr;
  const auto found = link_by_key_.find(key_of(label));
  return found == link_by_key_.end() ? nullptr : &links_[found->second];
}

bool Definitions::has_footnote(std::string_view label) const {
  return footnote_keys_.contains(key_of(label));
}

const std::string& Definitions::key_of(std::string_view label) const {
  label = slice(label, trim(label, {0, label.size()}));
  // Most labels need only lower case, which is done in place.
  key_ = label;
  std::size_t at = 0;
  for (char* out = key_.data(); at < label.size() && label[at] > ' ' && is_ascii(label[at]); ++at) {
    out[at] = markup::to_lower(label[at]);
  }
  key_.resize(at);
  while (at < label.size()) {
    if (is_white(label[at])) {
      key_ += ' ';
      at = skip_white(label, at);
    } else if (is_ascii(label[at])) {
      key_ += markup::to_lower(label[at++]);
    } else {
      at += append_folded(key_, label.substr(at));
    }
  }
  return key_;
}

}  // namespace verbatim::markdown
