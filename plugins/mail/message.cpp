#include "mail/message.hpp"

#include "html/charset.hpp"
#include "mail/detect.hpp"
#include "mail/headers.hpp"
#include "markup/ascii.hpp"

namespace verbatim::mail {
namespace {

using plugin::Decline;

bool has_type(GMimeObject* entity, const char* type, const char* subtype) {
  return g_mime_content_type_is_type(g_mime_object_get_content_type(entity), type, subtype) != 0;
}

std::string parameter_of(GMimeObject* entity, const char* name) {
  return markup::to_lower(text_of(g_mime_object_get_content_type_parameter(entity, name)));
}

std::vector<GMimeObject*> children_of(GMimeObject* entity) {
  std::vector<GMimeObject*> children;
  if (!GMIME_IS_MULTIPART(entity)) return children;
  for (int index = 0; index < g_mime_multipart_get_count(GMIME_MULTIPART(entity)); ++index) {
    children.push_back(g_mime_multipart_get_part(GMIME_MULTIPART(entity), index));
  }
  return children;
}

bool is_encrypted(GMimeObject* entity) {
  return has_type(entity, "multipart", "encrypted") ||
         parameter_of(entity, "smime-type").ends_with("enveloped-data");
}

// A browser saves a page as a message that was never sent.
bool is_saved_page(GMimeMessage* message, GMimeObject* body) {
  const auto has = [&](const char* name) {
    return g_mime_object_get_header(GMIME_OBJECT(message), name) != nullptr;
  };
  return std::ranges::none_of(std::array{"To", "Cc", "Bcc", "Received", "Message-ID"}, has) &&
         (has_type(body, "multipart", "related") ||
          g_mime_object_get_header(body, "Content-Location") != nullptr);
}

// The last that is HTML or holds more parts, as a mail program shows it; or else plain text.
GMimeObject* best_alternative(const std::vector<GMimeObject*>& children) {
  const auto rank = [](GMimeObject* entity) {
    if (GMIME_IS_MULTIPART(entity)) return 2;
    if (!GMIME_IS_PART(entity) || !has_type(entity, "text", "*")) return 0;
    if (markup::is_blank(content_of(GMIME_PART(entity)))) return 0;
    return has_type(entity, "text", "html") ? 2 : has_type(entity, "text", "plain") ? 1 : 0;
  };
  return *std::ranges::max_element(children.rbegin(), children.rend(), {}, rank);
}

// The one that the others serve, as pictures do a page.
GMimeObject* root_of_related(GMimeObject* related, const std::vector<GMimeObject*>& children) {
  const std::string start = parameter_of(related, "start");
  const auto named = std::ranges::find_if(children, [&](GMimeObject* child) {
    return start == '<' + markup::to_lower(text_of(g_mime_object_get_content_id(child))) + '>';
  });
  return named != children.end() ? *named : children.front();
}

// The label that a body has, if any. Whether it holds is for the engine to say, which decodes it.
std::string charset_of(GMimeObject* body, std::string_view page) {
  std::string charset = parameter_of(body, "charset");
  // That is the default, which says nothing of bytes beyond ASCII.
  if (charset.empty() || charset == "us-ascii") {
    charset = markup::to_lower(html::declared_charset(page));
  }
  return std::ranges::all_of(charset, [](char c) { return c > ' '; }) ? charset : "";
}

// In these, bytes mean nothing without the escapes before them, so no span could be checked. They
// are undone here, as base64 is, and give a part of their own.
bool is_stateful(std::string_view charset) {
  return charset.find("2022") != std::string_view::npos || charset.ends_with("utf-7") ||
         charset.starts_with("hz");
}

// GMime takes kilobytes for a part, so their number is judged before it makes any.
void refuse_too_many_boundaries(std::string_view source, std::uint64_t most_parts) {
  constexpr std::uint64_t other_lines = 10'000;
  std::uint64_t lines = 0;
  for (std::size_t at = 0; (at = source.find("\n--", at + 1)) != std::string_view::npos;) ++lines;
  if (lines / 2 <= other_lines || lines / 2 <= most_parts) return;
  throw Decline::over_limit("parts", "it has more than " + std::to_string(most_parts) + " parts");
}

class Builder {
 public:
  Builder(Message& message, std::string_view source, const plugin::Limits& limits)
      : message_(message), source_(source), limits_(limits) {}

  void build() {
    refuse_too_many_boundaries(source_, limits_.parts);
    const Owned<GMimeMessage> whole = parse_message(source_.substr(start_));
    GMimeObject* body = whole ? g_mime_message_get_mime_part(whole.get()) : nullptr;
    if (body == nullptr) throw Decline("malformed", "it does not start with the headers of mail");
    if (is_encrypted(body)) throw Decline("encrypted", "it is encrypted; save a decrypted copy");
    message_.is_saved_page = is_saved_page(whole.get(), body);
    message_.facts = facts_of(whole.get(), source_, start_);
    enter_message(whole.get(), {});
    while (!waiting_.empty()) {
      const Entity next = std::move(waiting_.back());
      waiting_.pop_back();
      visit(next);
    }
  }

 private:
  enum class Use { read, serves_root, unread };

  struct Entity {
    GMimeObject* object = nullptr;
    std::string number = {};
    std::string place = {};  // Of the message that it is in, if that is within another.
    std::uint64_t depth = 0;
    Use use = Use::read;
  };

  static std::string below(const std::string& number, std::size_t index) {
    return (number.empty() ? "" : number + '.') + std::to_string(index);
  }

  void enter_message(GMimeMessage* message, const Entity& around) {
    const std::string place = around.number.empty() ? "" : "message " + around.number;
    if (around.use == Use::read && (!message_.is_saved_page || !place.empty())) {
      message_.sections.push_back({place.empty() ? "headers" : place + ", headers",
                                   shown_headers(message, source_, start_)});
    }
    GMimeObject* body = g_mime_message_get_mime_part(message);
    if (body == nullptr) return;
    waiting_.push_back({body, GMIME_IS_MULTIPART(body) ? around.number : below(around.number, 1),
                        place, around.depth + 1, around.use});
  }

  void visit(const Entity& entity) {
    constexpr std::uint64_t deepest = 256;  // GMime itself stops without a word at 1,024.
    if (const std::uint64_t most = std::min(limits_.depth, deepest); entity.depth > most) {
      throw Decline::over_limit("depth",
                                "it nests more than " + std::to_string(most) + " parts deep");
    }
    if (GMIME_IS_PART(entity.object)) return add_leaf(entity);
    if (!GMIME_IS_MESSAGE_PART(entity.object)) return enter_multipart(entity);
    GMimeMessage* nested = g_mime_message_part_get_message(GMIME_MESSAGE_PART(entity.object));
    if (nested != nullptr) enter_message(nested, entity);
  }

  void enter_multipart(const Entity& entity) {
    const std::vector<GMimeObject*> children = children_of(entity.object);
    if (children.empty()) {
      if (entity.use == Use::read) message_.has_lost_parts = true;
      return;
    }
    GMimeObject* chosen = nullptr;
    Use of_others = Use::unread;
    if (has_type(entity.object, "multipart", "alternative")) chosen = best_alternative(children);
    if (has_type(entity.object, "multipart", "signed")) chosen = children.front();
    if (has_type(entity.object, "multipart", "related")) {
      chosen = root_of_related(entity.object, children);
      of_others = Use::serves_root;
    }
    for (std::size_t index = children.size(); index > 0; --index) {
      GMimeObject* child = children[index - 1];
      const Use use =
          chosen == nullptr || child == chosen ? entity.use : std::max(entity.use, of_others);
      waiting_.push_back({child, below(entity.number, index), entity.place, entity.depth + 1, use});
    }
  }

  void add_leaf(const Entity& entity) {
    GMimePart* part = GMIME_PART(entity.object);
    GMimeContentType* type = g_mime_object_get_content_type(entity.object);
    add({"part/" + entity.number, stored_span(part), content_of(part),
         markup::to_lower(text_of(type->type) + '/' + text_of(type->subtype))});
    const std::string& media_type = message_.leaves.back().media_type;
    const std::string file_name = text_of(g_mime_part_get_filename(part));
    const bool is_html = media_type == "text/html" || media_type == "application/xhtml+xml";
    const bool is_file =
        g_mime_part_is_attachment(part) != 0 || (!file_name.empty() && entity.depth > 1);
    const bool is_frame = entity.use == Use::serves_root && message_.is_saved_page && is_html;
    if (is_frame ||
        (entity.use == Use::read && !is_file && (is_html || media_type == "text/plain"))) {
      return add_body(entity, is_html, is_frame);
    }
    const bool is_attached = entity.use == Use::read || (is_file && !message_.is_saved_page &&
                                                         !media_type.starts_with("image/") &&
                                                         !media_type.ends_with("-signature"));
    if (is_attached) {
      message_.attachments.push_back(
          {message_.leaves.size() - 1, file_name.empty() ? "part-" + entity.number : file_name});
    }
  }

  void add_body(const Entity& entity, bool is_html, bool is_frame) {
    Leaf* leaf = &message_.leaves.back();
    std::string charset = charset_of(entity.object, is_html ? std::string_view(leaf->bytes) : "");
    if (is_stateful(charset)) {
      if (auto text = converted_to_utf8(leaf->bytes, charset)) {
        add({leaf->name + "/utf-8", leaf->stored, *std::move(text), leaf->media_type});
        leaf = &message_.leaves.back();
        charset = "utf-8";
      }
    }
    leaf->encoding = charset.empty() ? "auto" : charset;
    message_.sections.push_back({is_frame ? "frame " + entity.number : entity.place,
                                 Body{message_.leaves.size() - 1, is_html,
                                      parameter_of(entity.object, "format") == "flowed",
                                      parameter_of(entity.object, "delsp") == "yes", is_frame}});
  }

  void add(Leaf leaf) {
    if (message_.leaves.size() == std::min<std::uint64_t>(limits_.parts, VERBATIM_LAST_PART)) {
      throw Decline::over_limit("parts",
                                "it has more than " + std::to_string(limits_.parts) + " parts");
    }
    bytes_ += leaf.bytes.size();
    if (bytes_ > limits_.inflated_bytes) {
      throw Decline::over_limit(
          "inflated-bytes",
          "its parts have more than " + std::to_string(limits_.inflated_bytes) + " bytes");
    }
    message_.leaves.push_back(std::move(leaf));
  }

  [[nodiscard]] Span stored_span(GMimePart* part) const {
    GMimeDataWrapper* content = g_mime_part_get_content(part);
    if (content == nullptr) return {};
    GMimeStream* stream = g_mime_data_wrapper_get_stream(content);
    const std::uint64_t first =
        std::min<std::uint64_t>(start_ + stream->bound_start, source_.size());
    const std::uint64_t size = std::max<gint64>(g_mime_stream_length(stream), 0);
    return {first, std::min<std::uint64_t>(first + size, source_.size())};
  }

  Message& message_;
  std::string_view source_;
  const plugin::Limits& limits_;
  std::size_t start_ = start_of_message(source_);
  std::vector<Entity> waiting_;  // The next is last.
  std::uint64_t bytes_ = 0;
};

}  // namespace

Message::Message(std::string_view source, const plugin::Limits& limits) {
  Builder(*this, source, limits).build();
}

}  // namespace verbatim::mail
