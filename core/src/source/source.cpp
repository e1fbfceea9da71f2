#include <fmt/format.h>

#include <verbatim/error.hpp>

#include "source/sha256.hpp"
#include "source/state.hpp"

namespace verbatim {

void Limits::set(std::string_view name, std::uint64_t value) {
  const std::initializer_list<std::pair<std::string_view, std::uint64_t*>> limits{
      {"document-bytes", &document_bytes},
      {"depth", &depth},
      {"nodes", &nodes},
      {"attributes", &attributes},
      {"string-bytes", &string_bytes},
      {"inflated-bytes", &inflated_bytes},
      {"parts", &parts},
      {"internal-subset-bytes", &internal_subset_bytes}};
  std::string names;
  for (const auto& [known, limit] : limits) {
    if (name == known) {
      *limit = value;
      return;
    }
    names.append(names.empty() ? "" : ", ").append(known);
  }
  throw Error(ErrorKind::usage, "usage",
              fmt::format("'{}' is no limit: there are {}", name, names));
}

Source::Source(std::shared_ptr<const State> state, std::string name)
    : state_(std::move(state)), name_(std::move(name)) {}

Source Source::from_bytes(std::string bytes, std::string name) {
  auto state = std::make_shared<State>();
  state->size = bytes.size();
  state->bytes = std::move(bytes);
  return {std::move(state), std::move(name)};
}

Source Source::from_shared(std::string_view bytes, std::shared_ptr<const void> owner,
                           std::string name) {
  auto state = std::make_shared<State>();
  state->size = bytes.size();
  state->shared = bytes;
  state->owner = std::move(owner);
  return {std::move(state), std::move(name)};
}

std::uint64_t Source::size() const { return state_->size; }
std::string_view Source::bytes() const { return state_->shared.value_or(state_->bytes); }

void Source::stream(const std::function<void(std::string_view)>& take) const {
  is_whole() ? take(bytes()) : state_->stream(take);
}

const std::string& Source::content_hash() const {
  const std::lock_guard lock(state_->hashing);
  if (state_->content_hash.empty()) {
    Sha256 hash;
    stream([&](std::string_view piece) { hash.update(piece); });
    state_->content_hash = hash.finish();
  }
  return state_->content_hash;
}

}  // namespace verbatim
