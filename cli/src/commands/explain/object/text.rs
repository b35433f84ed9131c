//! One object's explanation, for a terminal.

use allot_engine::explain::{CPU_PERIOD_MICROS, ContainerSummary, OOM_EXIT_CODE, PodSummary};
use allot_engine::findings::listed;
use allot_engine::object::{Qos, Role};
use allot_lang::{Quantity, Resource};

use super::Found;
use crate::locate;
use crate::output::{Table, Text, count, style};

pub fn explanation(found: &Found<'_>) -> Text {
    let (mut text, explanation) = (Text::new(), &found.explanation);
    text.styled(style::BOLD, &found.label).plain(format!(" in {}", found.namespace));
    text.line(explanation.pods.map(|it| format!(", {}", count(it, "pod"))).unwrap_or_default());
    if let Some(refusal) = &explanation.refusal {
        text.paragraph(0, (style::BAD, "refused: "), &refusal.reason());
    }
    if let Some(pod) = &explanation.pod {
        section(&mut text, "Containers").append(&containers(found, pod));
        section(&mut text, "The pod").append(&totals(pod));
    }
    if explanation.refusal.is_none() {
        section(&mut text, "Quotas").append(&charges(found));
    }
    if let Some(pod) = &explanation.pod {
        on_a_node(section(&mut text, &format!("On a node: {}", pod.qos.as_str())), pod);
    }
    text
}

fn section<'t>(text: &'t mut Text, title: &str) -> &'t mut Text {
    text.end_line().styled(style::BOLD, title).end_line()
}

fn containers(found: &Found<'_>, pod: &PodSummary) -> Text {
    let mut table = Table::without_headings();
    for container in &pod.containers {
        let mut name = match container.role {
            Role::App => container.name.to_string(),
            role => format!("{} ({})", container.name, role.as_str()),
        };
        for amount in &container.amounts {
            let (_, from, at) = found.origin(&amount.origin);
            let key = format!("{}.{}", amount.side, amount.resource);
            table.row([
                String::new(),
                std::mem::take(&mut name),
                key,
                amount.amount.to_string(),
                from,
                at.unwrap_or_default(),
            ]);
        }
        if container.amounts.is_empty() {
            table.row([String::new(), name, "none".to_owned()]);
        }
    }
    table.to_text()
}

fn totals(pod: &PodSummary) -> Text {
    let mut table = Table::new(["", "RESOURCE", "REQUEST", "LIMIT"]);
    let amount = |it: Option<Quantity>| it.map_or("none".to_owned(), |it| it.to_string());
    for total in &pod.totals {
        table.row([
            String::new(),
            total.resource.to_string(),
            amount(total.request),
            amount(total.limit),
            total.remarks.join("; "),
        ]);
    }
    table.to_text()
}

fn charges(found: &Found<'_>) -> Text {
    let mut table = Table::new(["", "QUOTA", "KEY", "EACH", "ALL IN USE", "HARD"]);
    for it in &found.explanation.charges {
        let at = locate::site(found.project, found.namespace, &it.slot.site()).unwrap_or_default();
        let [each, used, hard] = [it.each, it.used, it.slot.hard].map(|it| it.to_string());
        table.row([
            String::new(),
            it.slot.quota.to_string(),
            it.slot.key.to_string(),
            each,
            used,
            hard,
            at,
        ]);
    }
    let mut text = table.to_text();
    if text.is_empty() {
        text.line("  It is charged to none.");
    }
    text
}

fn on_a_node(text: &mut Text, pod: &PodSummary) {
    let mut item = |sentence: String| _ = text.paragraph(2, (style::DIM, "- "), &sentence);
    pod.containers.iter().map(limits).for_each(&mut item);

    let class = pod.priority_class.as_ref().map(|it| format!(", from {it}")).unwrap_or_default();
    let priority = pod.priority.map_or("not known".to_owned(), |it| it.to_string());
    item(format!(
        "When the node runs short of memory, the kubelet first evicts the pods that use more than they \
         request, and among those the lowest priority. This pod's is {priority}{class}."
    ));
    let memory = pod.totals.iter().find(|it| it.resource == Resource::Memory);
    item(match (pod.qos, memory.and_then(|it| it.request).filter(|it| it.is_positive())) {
        (Qos::Guaranteed, _) => {
            "It cannot use more than it requests, so it is among the last.".to_owned()
        }
        (_, Some(request)) => {
            format!("It is among the first whenever it uses more than {request}.")
        }
        (_, None) => "It requests no memory, so it is always among the first.".to_owned(),
    });
    item(match pod.budgets.as_slice() {
        [] => "No budget selects it, so a drain evicts it at once.".to_owned(),
        [only] if pod.differs_by_ordinal => {
            format!(
                "Budget {only} selects only some of its pods; a drain evicts the others at once."
            )
        }
        several if pod.differs_by_ordinal => {
            format!("Which of budgets {} select a pod depends on its ordinal.", listed(several))
        }
        [only] => format!("Budget {only} holds back a drain, but not the kubelet."),
        several => format!("Budgets {} all select it, so no drain can evict it.", listed(several)),
    });
}

fn limits(container: &ContainerSummary) -> String {
    let millis = |micros: i128| micros as f64 / 1000.0;
    let cpu = match container.cpu_quota_micros {
        Some(quota) => format!(
            "is throttled after {}ms of CPU time in each {}ms",
            millis(quota),
            millis(CPU_PERIOD_MICROS)
        ),
        None => "is never throttled".to_owned(),
    };
    let memory = match container.memory_limit {
        Some(limit) => format!("is OOM-killed above {limit}, with exit code {OOM_EXIT_CODE}"),
        None => "may take memory until the node runs short".to_owned(),
    };
    format!("{} {cpu}, and {memory}.", container.name)
}
