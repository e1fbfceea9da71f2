#include "plugins/boundary.hpp"

namespace verbatim {

verbatim_source to_abi(const SourceView& source) {
  std::uint32_t flags = 0;
  if (source.is_text) flags |= VERBATIM_SOURCE_TEXT;
  if (source.is_truncated) flags |= VERBATIM_SOURCE_TRUNCATED;
  return {.size = sizeof(verbatim_source),
          .flags = flags,
          .bytes = to_abi(source.bytes),
          .name = to_abi(source.name),
          .media_type = to_abi(source.media_type),
          .byte_length = source.byte_length,
          .transcripts = source.transcripts.data(),
          .transcript_count = source.transcripts.size()};
}

verbatim_limits to_abi(const Limits& limits) {
  return {
      sizeof(verbatim_limits), limits.depth,          limits.nodes, limits.attributes,
      limits.string_bytes,     limits.inflated_bytes, limits.parts, limits.internal_subset_bytes};
}

AbiRequest::AbiRequest(const Request& request, std::span<const Request> also)
    : request_(convert(request)) {
  for (const Request& other : also) also_.push_back(convert(other));
  request_.also = also_.data();
  request_.also_count = static_cast<std::uint32_t>(also_.size());
  request_.also_stride = sizeof(verbatim_request);
}

verbatim_request AbiRequest::convert(const Request& request) {
  std::vector<verbatim_string>& fields = fields_.emplace_back();
  for (const std::string_view field : request.fields) {
    fields.push_back(to_abi(field.substr(0, field.find('.'))));
  }
  return {.size = sizeof(verbatim_request),
          .has_argument = request.argument ? 1U : 0U,
          .selector = to_abi(request.selector),
          .argument = to_abi(request.argument.value_or("")),
          .fields = fields.data(),
          .field_count = fields.size()};
}

}  // namespace verbatim
