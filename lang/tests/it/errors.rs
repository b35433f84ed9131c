//! What a person is told about each kind of mistake.

use crate::{report, report_of};

macro_rules! snapshot {
    ($name:ident, $text:expr) => {
        #[test]
        fn $name() {
            insta::assert_snapshot!(format!("{}\n---\n{}", $text.trim(), report($text.trim())));
        }
    };
}

snapshot!(
    every_syntax_error_of_a_file,
    r#"
namspace a, b { }
namespace shop {
  limits defaults {
    container {
      cpu { max: 2, defualt request 100m, min }
      memory { max 2 Gi }
      max 2
    }
    containers { }
  }
  quota compute when terminating && best_effort {
    requests.cpu = 4
    pods: 4
    secrets <= (4
  }
  budget web when labels.app = "web" { minAvailable 2 }
  rule r { deny pod when qos == "Guar }
  apply team(cpu 4)
  labels { "a": "{", b: "\q" }
  silence max-becomes-default
}
let x =
use "a.allot"
"#
);

snapshot!(
    a_forgotten_brace_is_found_by_indentation,
    "
namespace a {
  quota q {
    pods <= 1
  quota r { pods <= oops }
}
namespace b { quota q { pods <= 1 } }
"
);

snapshot!(
    types,
    r#"
let small = 512m
limits l {
  container {
    memory { max 512m, min small, default limit 0.5, default request 400MB }
    cpu { max 2Gi, min 500M, max ratio 1Gi, default limit 1 + 1Gi + 1m }
  }
}
quota q { pods <= 2.5, secrets <= 1 - 2, services <= 1 / 0, memory <= 7Ei * 2, cpu <= 1e999999999 }
budget b when labels.app == web { min available 3 / 2 }
pool p reserve 10 { cpu <= small/2 }
"#
);

snapshot!(
    names,
    r#"
use std.size
let memory = 1Gi
let loop = loop + 1
profile unused(app: Text, n: Cuont) {
  budget app when true { max unavailable 1 }
  quota q { memory <= memroy }
}
profile team(cpu: Cpu) {}
namespace Shop {
  apply taem(cpu: 1)
  apply team(cpus: 1)
  apply team
  silence max-become-default because "x"
}
"#
);

snapshot!(
    conditions,
    r#"
namespace * {
  rule a { deny pod when qos == "guaranteed" }
  rule b { deny container when labels.tier == "db" or limits.memroy > 1Gi }
  rule c { deny pod when terminating == false and replicas > 1 and priority_class }
  quota q { pods <= 1 }
}
quota q when labels.a == "b" and not cross_namespace_affinity {}
budget b when labels.a == "b" or labels.a == "c" { min available 1 }
budget c { min available 1 }
budget d when true {}
"#
);

snapshot!(
    habits_from_other_languages,
    r#"
let team = "shop"
let teams = ["a", "b"]
namespace team {}
namespace teams {}
pool p for team {}
namespace shop-* {}
namespace * except kube-system {}
pool q for a,
rule a { deny pod when name == "web-*" or labels.tier in ["db,web"] or name starts with "^a" }
rule b { deny container when limits.memory > requests.memory or pod.labels.app == name }
rule c { deny container when 1Gi < limits.memory }
rule d { deny pod when labels."app" == "web" }
rule e { deny pod when name ends with "x" }
rule f { deny pod when name not starts with "x" }
limits l { container { cpu { default 1, defaultRequest 1, maxLimitRequestRatio 2 } } }
rule g {
  deny pod when terminating and
  because "x"
}
test "t" { create pod a {} denied }
let stray } = 1
apply t(4)
apply t(
  cpu: 1
  memory: 2Gi
)
"#
);

snapshot!(
    conflicts,
    "
profile base { quota compute { pods <= 1 } }
profile team { apply base }
namespace a, b {
  apply team
  quota compute { pods <= 2 }
  override quota compute { pods <= 3 }
}
namespace a { override quota compute { pods <= 4 } }
"
);

snapshot!(
    missing_targets,
    "
quota compute { pods <= 1 }
override quota comptue { pods <= 3 }
override quota compute { secrets <= none }
"
);

snapshot!(
    the_chain_of_applies,
    "
profile inner(n: Count) { quota q { pods <= 10 - n } }
profile outer(n: Count) { apply inner(n: n * 2) }
namespace fine { apply outer(n: 1) }
namespace wrong { apply outer(n: 6) }
profile ping { apply pong }
profile pong { apply ping }
"
);

#[test]
fn a_cycle_of_files() {
    insta::assert_snapshot!(report_of(&[
        ("a", "use \"b\" as b\nuse \"gone\" as gone\nlet x = b.y + gone.z"),
        ("b", "use \"./a\" as a\nlet y = 1"),
    ]));
}
