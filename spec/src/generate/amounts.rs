//! Amounts near the bounds, and the many ways to write them.

use serde_json::{Value, json};

use super::Draw;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    /// Bytes are multiples of 1Ki, so that every sum has one format whatever its order.
    Binary,
    Decimal,
    Any,
}

pub(super) const HUGE_PAGES: &str = "hugepages-2Mi";
pub(super) const GPU: &str = "example.com/gpu";
pub(super) const EPHEMERAL: &str = "ephemeral-storage";

/// Amounts are counted in thousandths.
const ONE: i64 = 1000;
const KI: i64 = 1024 * ONE;
const MI: i64 = 1024 * KI;

/// Whether a container's request for it must equal its limit.
pub(super) fn is_indivisible(resource: &str) -> bool {
    [HUGE_PAGES, GPU].contains(&resource)
}

impl Draw {
    /// One of `multiples` of the resource's unit, or nearly that, in thousandths.
    pub(super) fn size(&mut self, resource: &str, multiples: &[i64]) -> i64 {
        let is_binary = match self.spelling {
            Spelling::Any => self.chance(70),
            spelling => spelling == Spelling::Binary,
        };
        let (unit, grain) = match (resource, is_binary) {
            ("cpu", _) => (125, 1),
            (HUGE_PAGES, _) => (2 * MI, 0),
            (GPU, _) => (ONE, 0),
            (_, true) if self.spelling == Spelling::Binary => (128 * MI, KI),
            (_, true) => (128 * MI, self.pick(&[1, ONE, KI])),
            (_, false) => (125_000_000 * ONE, ONE),
        };
        let nudge = if self.chance(12) { self.pick(&[-grain, grain]) } else { 0 };
        (self.pick(multiples) * unit + nudge).max(0)
    }

    pub(super) fn amount(&mut self, resource: &str, multiples: &[i64]) -> Value {
        let size = self.size(resource, multiples);
        self.spell(resource, size)
    }

    pub(super) fn spell(&mut self, resource: &str, size: i64) -> Value {
        let is_bytes = !["cpu", GPU].contains(&resource);
        let mut forms = Vec::new();
        if self.spelling == Spelling::Any {
            forms.extend(self.odd_forms(size));
        }
        let is_binary = resource == HUGE_PAGES || self.spelling != Spelling::Decimal;
        if is_bytes && is_binary && size % KI == 0 {
            forms.push(json!(format!("{}Ki", size / KI)));
            if size % MI == 0 {
                forms.extend([(); 3].map(|()| json!(format!("{}Mi", size / MI))));
            }
            if size % (128 * MI) == 0 {
                forms.push(json!(format!("{}Gi", shifted(size / (128 * MI) * 125, 3))));
            }
        } else if is_bytes {
            forms.push(json!(shifted(size, 3)));
            if size % (1_000_000 * ONE) == 0 {
                forms.extend([
                    json!(format!("{}M", shifted(size, 9))),
                    json!(format!("{}G", shifted(size, 12))),
                ]);
            }
        } else {
            forms.push(json!(format!("{size}m")));
            // A point before three digits would be kept as typed, and so differ from a sum.
            if size % 250 == 0 {
                forms.push(json!(shifted(size, 3)));
            }
            if size % ONE == 0 {
                forms.push(json!(size / ONE));
            }
        }
        self.pick(&forms)
    }

    /// One spelling that hardly anyone would choose, or none.
    fn odd_forms(&mut self, size: i64) -> Option<Value> {
        let plain = shifted(size, 3);
        let forms = [
            json!(plain),
            json!(format!("+{plain}")),
            json!(format!("00{plain}")),
            json!(format!("{}.{:03}", size / ONE, size % ONE)),
            json!(format!("{}.{:03}4", size / ONE, size % ONE)),
            json!(format!("{size}e-3")),
            json!(format!("{}E3", shifted(size, 6))),
            json!(format!("{}e1", shifted(size, 4))),
            json!(format!("{}k", shifted(size, 6))),
            json!(format!("{size}m")),
            json!(format!("{size}000u")),
            json!(format!("{}Ki", shifted(size * 10 / KI, 1))),
            json!(format!("+{}Mi", size / MI)),
            plain.parse().unwrap_or(Value::Null),
        ];
        // The binary ones would round a small amount to nothing.
        let form = self.pick(&forms);
        (size >= MI || !form.to_string().contains('i')).then_some(form)
    }

    /// Any text in the grammar of quantities, or just outside it, well short of overflow.
    pub(super) fn wild_quantity(&mut self) -> Value {
        if self.chance(6) {
            return self.pick(&[
                json!(""),
                json!(" 1"),
                json!("1 Gi"),
                json!("1K"),
                json!("1gi"),
                json!("1e"),
                json!("1.2.3"),
                json!("1mi"),
                json!("Gi"),
                json!("--1"),
                json!("1e1.5"),
                json!("1,5"),
                json!(null),
                json!(true),
                json!("."),
                json!("+"),
                json!(0.0001),
                json!(1e9),
            ]);
        }
        let sign = self.pick(&["", "", "", "", "", "", "", "+", "+", "-"]);
        let whole = self.pick(&[
            "", "0", "00", "1", "1", "2", "007", "8", "12", "100", "999", "1000", "1023", "1024",
            "1536",
        ]);
        let fraction = self.pick(&[
            "",
            "",
            "",
            "",
            ".",
            ".0",
            ".5",
            ".50",
            ".500",
            ".001",
            ".125",
            ".0005",
            ".1",
            ".999999",
            ".0000000001",
        ]);
        let suffix = self.pick(&[
            "", "", "n", "u", "m", "m", "k", "M", "G", "T", "Ki", "Mi", "Gi", "Ti", "e0", "e2",
            "e3", "E6", "e+3", "e-1", "e-3", "e-4", "e03",
        ]);
        json!(format!("{sign}{whole}{fraction}{suffix}"))
    }
}

/// `number` divided by ten to the power of `places`, in the shortest decimal.
fn shifted(number: i64, places: usize) -> String {
    let digits = format!("{number:0width$}", width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    format!("{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
