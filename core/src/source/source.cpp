#include "source/sha256.hpp"
#include "source/state.hpp"

namespace verbatim {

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
  if (is_whole()) return take(bytes());
  state_->stream(take);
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
