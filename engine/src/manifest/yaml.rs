//! From the YAML parser's events to a tree: scalars, anchors and merge keys as kubectl takes them.

mod ascii;

use std::borrow::Cow;
use std::ops::Range;

use granit_parser::{BorrowedInput, ErrorKind, Event, Marker, Parser, ScalarKind, Tag};
use rustc_hash::FxHashMap;

pub use ascii::AsciiInput;

use super::limits::{self, Limit, MAX_DEPTH};
use super::scalar::{self, Plain};
use super::tree::{Broken, Builder, Cause, ItemSink, Shape, Slot};

/// Reads the first document in `range`. Returns where a second one starts, which kubectl ignores.
pub(super) fn parse(
    builder: &mut Builder<'_>,
    range: Range<usize>,
    sink: ItemSink<'_>,
) -> Result<Option<usize>, Broken> {
    let document = &builder.tree.text[range.clone()];
    let loader = Loader::new(builder, sink, range.len());
    match AsciiInput::new(document) {
        Some(input) => load(Parser::new(input), loader, range),
        None => load(Parser::new_from_str(document), loader, range),
    }
}

/// The parser is called from one place, so that it is inlined and its large events are not copied.
#[inline(never)]
fn load<'t>(
    mut parser: Parser<'t, impl BorrowedInput<'t>>,
    mut loader: Loader<'_, '_>,
    range: Range<usize>,
) -> Result<Option<usize>, Broken> {
    let offset = |marker: &Marker| range.start + marker.byte_offset().unwrap_or(0);
    let (mut after, mut has_ended) = (range.start, false);
    let mut second = None;
    while second.is_none() {
        let next = parser.next_event();
        let Some(result) = &next else { break };
        match result {
            Ok((Event::DocumentEnd { .. }, span)) if offset(&span.start) == range.end => break,
            Ok((Event::DocumentEnd { .. }, _)) => has_ended = true,
            Ok((event, span)) if !has_ended => {
                let (at, end) = (offset(&span.start), offset(&span.end));
                loader.take(event, at..end).map_err(|cause| Broken { cause, at, after })?;
                after = end;
                if owns_nothing(event) {
                    // Dropping it would only find that out again, in two calls.
                    std::mem::forget(next);
                }
            }
            Ok((Event::DocumentStart { .. }, span)) => second = Some(offset(&span.start)),
            Ok(_) => break,
            Err(error) if has_ended => second = Some(offset(error.marker())),
            Err(error) => {
                let cause = match error.kind() {
                    ErrorKind::RecursionLimitExceeded => Cause::Limit(Limit::Depth),
                    _ => Cause::Yaml(error.info()),
                };
                return Err(Broken { cause, at: offset(error.marker()), after });
            }
        }
    }
    loader.builder.finish();
    Ok(second)
}

#[inline(always)]
fn owns_nothing(event: &Event<'_>) -> bool {
    matches!(
        event,
        Event::Scalar { value: Cow::Borrowed(_), tag: None, .. }
            | Event::MappingStart { tag: None, .. }
            | Event::MappingEnd { .. }
    )
}

/// What a value comes to with its aliases written out.
#[derive(Clone, Copy)]
struct Extent {
    bytes: usize,
    depth: usize,
}

impl Extent {
    fn of_scalar(text: &str) -> Extent {
        Extent { bytes: text.len() + 2, depth: 0 }
    }
}

struct Open {
    anchor: usize,
    extent: Extent,
    /// The key that awaits its value is `<<`.
    is_merging: bool,
}

struct Loader<'l, 't> {
    builder: &'l mut Builder<'t>,
    sink: ItemSink<'l>,
    open: Vec<Open>,
    anchors: FxHashMap<usize, (Slot, Extent)>,
    /// How many anchors there were when the last list item ended.
    earlier_anchors: usize,
    aliased_bytes: usize,
    alias_budget: usize,
}

impl<'l, 't> Loader<'l, 't> {
    fn new(builder: &'l mut Builder<'t>, sink: ItemSink<'l>, bytes: usize) -> Loader<'l, 't> {
        Loader {
            builder,
            sink,
            open: Vec::with_capacity(16),
            anchors: FxHashMap::default(),
            earlier_anchors: 0,
            aliased_bytes: 0,
            alias_budget: limits::alias_budget(bytes),
        }
    }

    #[inline(always)]
    fn take(&mut self, event: &Event<'_>, place: Range<usize>) -> Result<(), Cause> {
        match *event {
            Event::Scalar { ref value, ref style, anchor_id: 0, tag: None, .. }
                if style.is_plain() && scalar::is_surely_text(value) =>
            {
                let slot = self.builder.scalar(Shape::Text, value, place);
                self.add(slot, Extent::of_scalar(value), 0)
            }
            Event::Scalar { ref value, ref style, anchor_id, ref tag, .. } => {
                let slot = self.scalar(value, style.kind(), tag.as_deref(), place)?;
                let is_merge = value == "<<" && style.is_plain() && self.builder.expects_key();
                self.add(slot, Extent::of_scalar(value), anchor_id)?;
                if is_merge && let Some(map) = self.open.last_mut() {
                    map.is_merging = true;
                }
                Ok(())
            }
            Event::MappingStart { anchor_id, .. } => self.begin(Shape::Map, anchor_id, place),
            Event::SequenceStart { anchor_id, .. } => self.begin(Shape::List, anchor_id, place),
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let Some(Open { anchor, extent, .. }) = self.open.pop() else { return Ok(()) };
                let slot = self.builder.close();
                self.add(slot, Extent { depth: extent.depth + 1, ..extent }, anchor)
            }
            Event::Alias { anchor_id, .. } => self.alias(anchor_id),
            _ => Ok(()),
        }
    }

    fn scalar(
        &mut self,
        text: &str,
        style: ScalarKind,
        tag: Option<&Tag>,
        mut place: Range<usize>,
    ) -> Result<Slot, Cause> {
        if matches!(style, ScalarKind::SingleQuoted | ScalarKind::DoubleQuoted) && place.len() >= 2
        {
            place = place.start + 1..place.end - 1;
        }
        let is_resolved = match tag {
            None => style == ScalarKind::Plain,
            Some(tag) => matches!(tag.core_suffix(), Some("int" | "float" | "bool" | "null")),
        };
        let builder = &mut *self.builder;
        Ok(match if is_resolved { scalar::resolve(text) } else { Plain::Text } {
            Plain::Text => builder.scalar(Shape::Text, text, place),
            Plain::Number => builder.scalar(Shape::Number, text, place),
            Plain::Respelt(number) => builder.scalar(Shape::Number, &number, place),
            Plain::Bool(true) => builder.scalar(Shape::Bool, "true", place),
            Plain::Bool(false) => builder.scalar(Shape::Bool, "false", place),
            Plain::Null => builder.scalar(Shape::Null, "", place),
            Plain::NotFinite => {
                return Err(Cause::Yaml(format!("`{text}` is a number that JSON cannot hold")));
            }
        })
    }

    #[inline(always)]
    fn begin(&mut self, shape: Shape, anchor: usize, place: Range<usize>) -> Result<(), Cause> {
        if self.builder.expects_key() {
            return Err(not_a_key());
        }
        self.open.push(Open { anchor, extent: Extent { bytes: 2, depth: 0 }, is_merging: false });
        self.builder.open(shape, place.start).map_err(Cause::Limit)
    }

    fn alias(&mut self, anchor: usize) -> Result<(), Cause> {
        let Some(&(slot, extent)) = self.anchors.get(&anchor) else {
            return Err(Cause::Yaml("an anchor's value contains itself".to_owned()));
        };
        self.aliased_bytes += extent.bytes;
        if self.aliased_bytes > self.alias_budget {
            return Err(Cause::Limit(Limit::Aliases { budget: self.alias_budget }));
        }
        if self.builder.depth() + extent.depth > MAX_DEPTH {
            return Err(Cause::Limit(Limit::Depth));
        }
        self.add(slot, extent, 0)
    }

    #[inline(always)]
    fn add(&mut self, slot: Slot, extent: Extent, anchor: usize) -> Result<(), Cause> {
        if anchor != 0 {
            self.anchors.insert(anchor, (slot, extent));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.extent.bytes += extent.bytes;
            parent.extent.depth = parent.extent.depth.max(extent.depth);
            if std::mem::take(&mut parent.is_merging) {
                return self.merge(slot);
            }
        }
        if matches!(slot.shape, Shape::Null | Shape::List | Shape::Map)
            && self.builder.expects_key()
        {
            return Err(not_a_key());
        }
        self.builder.push(slot).map_err(Cause::Limit)?;
        if self.builder.depth() == 2 {
            let anchors = std::mem::replace(&mut self.earlier_anchors, self.anchors.len());
            self.builder.offer_item(self.sink, anchors != self.anchors.len());
        }
        Ok(())
    }

    #[cold]
    fn merge(&mut self, value: Slot) -> Result<(), Cause> {
        let maps = match value.shape {
            Shape::List => self.builder.tree.slots[value.content()].to_vec(),
            _ => vec![value],
        };
        if maps.iter().any(|it| it.shape != Shape::Map) {
            return Err(Cause::Yaml("`<<` takes a mapping or a list of mappings".to_owned()));
        }
        self.builder.merge(&maps);
        Ok(())
    }
}

fn not_a_key() -> Cause {
    Cause::Yaml("a key must be a string, a number or a boolean".to_owned())
}
