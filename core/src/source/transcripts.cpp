#include "source/transcripts.hpp"

#include <charconv>

#include "source/state.hpp"

namespace verbatim {

std::uint64_t page_of_transcript(std::string_view part) {
  if (!part.starts_with(transcript_prefix)) return 0;
  std::uint64_t page = 0;
  const char* end = part.data() + part.size();
  return std::from_chars(part.data() + transcript_prefix.size(), end, page).ptr == end ? page : 0;
}

Source with_transcripts(const Source& source, std::function<Transcripts()> fetch) {
  const auto state = std::make_shared<Source::State>();
  state->shared = source.bytes();
  state->owner = std::make_shared<Source>(source);
  state->size = source.size();
  state->stream = state_of(source).stream;
  state->read_at = state_of(source).read_at;
  state->content_hash = source.content_hash();
  state->transcripts = std::move(fetch);
  return {state, source.name()};
}

}  // namespace verbatim
