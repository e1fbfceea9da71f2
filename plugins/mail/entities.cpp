#include "mail/entities.hpp"

#include "mail/damage.hpp"
#include "mail/detect.hpp"
#include "mail/encoded_words.hpp"
#include "markup/ascii.hpp"

namespace verbatim::mail {
namespace {

using plugin::Decline;

Decline too_many_parts(std::uint64_t most) {
  return Decline::over_limit("parts", "it has more than " + std::to_string(most) + " parts");
}

std::string number_below(const std::string& number, std::size_t index) {
  return (number.empty() ? "" : number + '.') + std::to_string(index);
}

// A type that is not valid stands for text/plain (RFC 2045, 5.2), where GMime takes it for binary.
void mend_invalid_type(GMimeObject* part, std::string_view content) {
  if (!has_type(part, "application", "octet-stream") || content.find('\0') != content.npos) return;
  const std::string written = markup::to_lower(raw_header(part, "Content-Type"));
  const std::size_t end = std::min(written.find(';'), written.size());
  if (written.find("octet-stream") < end) return;
  if (g_mime_part_get_filename(GMIME_PART(part)) != nullptr) return;
  const std::string plain = "text/plain" + written.substr(end);
  const Owned<GMimeContentType> type(g_mime_content_type_parse(nullptr, plain.c_str()));
  g_mime_object_set_content_type(part, type.get());
}

// GMime reads RFC 2231, and also the encoded words that most programs write here instead.
std::string file_name_of(GMimeObject* part) {
  for (const auto& [header, name] :
       {std::pair{"Content-Disposition", "filename"}, {"Content-Type", "name"}}) {
    const std::string value = raw_header(part, header);
    if (value.find("=?") == std::string::npos) continue;
    const std::string parameters = with_sound_words(value.substr(value.find(';') + 1));
    const Owned<GMimeParamList> list(g_mime_param_list_parse(nullptr, parameters.c_str()));
    if (GMimeParam* found = g_mime_param_list_get_parameter(list.get(), name)) {
      return text_of(g_mime_param_get_value(found));
    }
  }
  return text_of(g_mime_part_get_filename(GMIME_PART(part)));
}

Span span_in_carrier(const Entity& entity) {
  const Carrier& carrier = entity.carrier;
  GMimeDataWrapper* content = g_mime_part_get_content(GMIME_PART(entity.object));
  if (content == nullptr) return {};
  GMimeStream* stream = g_mime_data_wrapper_get_stream(content);
  const std::uint64_t end = carrier.bytes.size();
  const std::uint64_t first = std::min<std::uint64_t>(carrier.start + stream->bound_start, end);
  const std::uint64_t size = std::max<gint64>(g_mime_stream_length(stream), 0);
  return {first, std::min(first + size, end)};
}

// If the line of a boundary ends in CRLF, GMime takes the two bytes before it for a line end too,
// though a file that has been edited may have only LF there.
void restore_last_byte(const Entity& entity) {
  const auto [start, end] = span_in_carrier(entity);
  const std::string_view rest = entity.carrier.bytes.substr(end);
  if (!entity.is_in_multipart || end == 0 || rest.empty() || rest[0] == '\r' ||
      !rest.substr(1).starts_with("\n--")) {
    return;
  }
  GMimeStream* stream =
      g_mime_data_wrapper_get_stream(g_mime_part_get_content(GMIME_PART(entity.object)));
  g_mime_stream_set_bounds(stream, stream->bound_start,
                           stream->bound_start + static_cast<gint64>(end - start) + 1);
}

WrittenPart as_written(const Entity& entity) {
  const auto [start, end] = span_in_carrier(entity);
  const std::string_view bytes = entity.carrier.bytes;
  return {GMIME_PART(entity.object), bytes.substr(start, end - start), end == bytes.size(),
          entity.is_in_multipart};
}

}  // namespace

Entities::Entities(std::string_view source, const plugin::Limits& limits, std::deque<Leaf>& leaves)
    : limits_(limits), leaves_(leaves) {
  Entity whole{};
  if (!parse(whole, {source})) {
    throw Decline("malformed", "it does not start with the headers of mail");
  }
  add(std::move(whole));
  while (!waiting_.empty()) {
    Entity next = std::move(waiting_.back());
    waiting_.pop_back();
    all_[next.parent].children.push_back(all_.size());
    add(std::move(next));
  }
}

// Makes the entity the message in those bytes, if there is one.
bool Entities::parse(Entity& entity, Carrier carrier) {
  count_bytes(carrier.bytes.size());  // GMime makes a copy.
  check_survey(carrier.bytes);
  carrier.start = start_of_message(carrier.bytes);
  Owned<GMimeMessage> message = parse_message(carrier.bytes.substr(carrier.start));
  if (!message || g_mime_message_get_mime_part(message.get()) == nullptr) return false;
  entity.object = GMIME_OBJECT(messages_.emplace_back(std::move(message)).get());
  entity.carrier = carrier;
  entity.is_in_multipart = false;
  return true;
}

void Entities::check_survey(std::string_view message) {
  constexpr std::uint64_t other_lines = 10'000;
  constexpr std::uint64_t nodes_of_item = 16;  // As much memory as these take.
  survey_.add(message);
  if (survey_.boundaries / 2 > std::max(other_lines, limits_.parts)) {
    throw too_many_parts(limits_.parts);
  }
  if (const std::uint64_t most = std::max(other_lines, limits_.nodes / nodes_of_item);
      survey_.header_items > most) {
    throw Decline::over_limit(
        "nodes", "it has more than " + std::to_string(most) + " headers and addresses");
  }
}

void Entities::count_bytes(std::uint64_t bytes) {
  bytes_ += bytes;
  if (bytes_ <= limits_.inflated_bytes) return;
  throw Decline::over_limit(
      "inflated-bytes",
      "with its parts it has more than " + std::to_string(limits_.inflated_bytes) + " bytes");
}

void Entities::add(Entity entity) {
  constexpr std::uint64_t deepest = 256;  // GMime itself stops without a word at 1,024.
  if (entity.depth > deepest) {
    throw Decline::over_limit("mail-depth", "it nests more than " + std::to_string(deepest) +
                                                " parts deep, which no option allows");
  }
  if (entity.depth > limits_.depth) {
    throw Decline::over_limit(
        "depth", "it nests more than " + std::to_string(limits_.depth) + " parts deep");
  }
  if (GMIME_IS_PART(entity.object)) add_leaf(entity);
  if (GMIME_IS_MESSAGE_PART(entity.object)) {
    GMimeMessage* nested = g_mime_message_part_get_message(GMIME_MESSAGE_PART(entity.object));
    if (nested != nullptr) entity.object = GMIME_OBJECT(nested);
  }

  const auto wait = [&](GMimeObject* child, std::string number) {
    waiting_.push_back({child, entity.carrier, std::move(number), all_.size(), entity.depth + 1,
                        entity.is_in_multipart || GMIME_IS_MULTIPART(entity.object)});
  };
  if (entity.is_message()) {
    if (GMimeObject* body = g_mime_message_get_mime_part(GMIME_MESSAGE(entity.object))) {
      wait(body, GMIME_IS_MULTIPART(body) ? entity.number : number_below(entity.number, 1));
    }
  } else if (GMIME_IS_MULTIPART(entity.object)) {
    GMimeMultipart* multipart = GMIME_MULTIPART(entity.object);
    for (int count = g_mime_multipart_get_count(multipart); count > 0; --count) {
      wait(g_mime_multipart_get_part(multipart, count - 1), number_below(entity.number, count));
    }
  }
  all_.push_back(std::move(entity));
}

void Entities::add_leaf(Entity& entity) {
  if (leaves_.size() == std::min<std::uint64_t>(limits_.parts, most_leaves)) {
    throw too_many_parts(limits_.parts);
  }
  restore_last_byte(entity);
  std::string content = content_of(GMIME_PART(entity.object));
  count_bytes(content.size());
  mend_invalid_type(entity.object, content);
  const GMimeContentType* type = g_mime_object_get_content_type(entity.object);
  const std::size_t index = leaves_.size();
  leaves_.push_back({"part/" + entity.number, stored_span(entity), std::move(content),
                     markup::to_lower(text_of(type->type) + '/' + text_of(type->subtype))});
  leaves_.back().damage = damage_of(as_written(entity), leaves_.back().bytes);

  // GMime does not look into a message that has a transfer encoding (RFC 6532, 3.7).
  const Leaf& leaf = leaves_.back();
  const bool is_message =
      leaf.media_type == "message/rfc822" || leaf.media_type == "message/global";
  if (is_message && leaf.damage != Damage::wrong_digest && parse(entity, {leaf.bytes, 0, index}))
    return;
  entity.leaf = index;
  entity.file_name = file_name_of(entity.object);
  leaves_[index].file_name = entity.file_name;
}

Span Entities::stored_span(const Entity& entity) const {
  return entity.carrier.leaf ? leaves_[*entity.carrier.leaf].stored : span_in_carrier(entity);
}

}  // namespace verbatim::mail
