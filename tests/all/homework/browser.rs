//! Headless Chromium as a phone, driven through ChromeDriver.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

pub struct Phone {
    driver: Child,
    agent: ureq::Agent,
    session: String,
    folder: TempDir,
}

fn start_driver() -> (Child, String) {
    let mut driver = Command::new("chromedriver")
        .arg("--port=0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("chromedriver, which scripts/test installs");
    let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
    let port = lines.find_map(|line| {
        let line = line.unwrap();
        let (_, port) = line.split_once("successfully on port ")?;
        Some(port.trim_end_matches('.').to_string())
    });
    (driver, port.unwrap())
}

fn capabilities() -> Value {
    let mut args = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--disable-component-update",
    ];
    // Chromium does not start as root with its sandbox.
    if fs::metadata("/proc/self").unwrap().uid() == 0 {
        args.push("--no-sandbox");
    }
    let screen = json!({"width": 360, "height": 640, "pixelRatio": 2, "touch": true});
    json!({"capabilities": {"alwaysMatch": {
        "goog:chromeOptions": {"args": args, "mobileEmulation": {"deviceMetrics": screen}},
        "goog:loggingPrefs": {"performance": "ALL", "browser": "ALL"},
        "timeouts": {"script": 600_000},
    }}})
}

impl Phone {
    pub fn new() -> Self {
        let (driver, port) = start_driver();
        let config = ureq::Agent::config_builder().proxy(None);
        let mut phone = Self {
            driver,
            agent: config.http_status_as_error(false).build().into(),
            session: format!("http://127.0.0.1:{port}/session"),
            folder: tempfile::tempdir().unwrap(),
        };
        let started = phone.post("", capabilities());
        phone.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        // What the browser did while it started is not the page's doing.
        phone.post("/url", json!({"url": "about:blank"}));
        phone.requests_and_errors();
        phone
    }

    #[track_caller]
    fn post(&self, path: &str, body: Value) -> Value {
        let request = self.agent.post(format!("{}{path}", self.session));
        let mut response = request.send(body.to_string()).unwrap();
        let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
        assert!(
            response.status().is_success(),
            "{}",
            answer["value"]["message"]
        );
        answer["value"].take()
    }

    pub fn devtools(&self, command: &str, parameters: Value) {
        self.post(
            "/goog/cdp/execute",
            json!({"cmd": command, "params": parameters}),
        );
    }

    pub fn open_file(&self, path: &Path) {
        self.post("/url", json!({"url": format!("file://{}", path.display())}));
    }

    pub fn open(&self, html: &str) {
        let path = self.folder.path().join("homework.html");
        fs::write(&path, html).unwrap();
        self.open_file(&path);
    }

    #[track_caller]
    pub fn run(&self, script: &str, argument: Value) -> Value {
        self.post(
            "/execute/sync",
            json!({"script": script, "args": [argument]}),
        )
    }

    /// Only what can be seen.
    pub fn text(&self) -> String {
        let script = "
            const parts = [...document.querySelectorAll('header, main, nav')];
            return parts.map((part) => (part.hidden ? '' : part.innerText)).join('\\n');";
        let text = self.run(script, Value::Null);
        text.as_str().unwrap().into()
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "“{words}” is not in: {text}");
    }

    /// Scrolls to a square, a button or an answer of this name, and gives its middle.
    #[track_caller]
    fn find(&self, name: &str) -> Value {
        let script = "
            const named = (element) =>
                [element.dataset.square, element.innerText, element.ariaLabel].includes(arguments[0]);
            const all = [...document.querySelectorAll('button, summary')];
            const element = all.find((one) => one.offsetWidth > 0 && named(one));
            if (!element) throw new Error('nothing is named ' + arguments[0]);
            const middle = () => {
                const box = element.getBoundingClientRect();
                return {x: box.x + box.width / 2, y: box.y + box.height / 2};
            };
            if (!element.contains(document.elementFromPoint(middle().x, middle().y))) {
                element.scrollIntoView({block: 'center'});
            }
            return middle();";
        self.run(script, json!(name))
    }

    fn touch(&self, kind: &str, points: &[&Value]) {
        let event = json!({"type": kind, "touchPoints": points});
        self.devtools("Input.dispatchTouchEvent", event);
    }

    #[track_caller]
    pub fn tap(&self, names: &[&str]) {
        for name in names {
            self.touch("touchStart", &[&self.find(name)]);
            self.touch("touchEnd", &[]);
        }
    }

    #[track_caller]
    pub fn drag(&self, from: &str, to: &str) {
        self.touch("touchStart", &[&self.find(from)]);
        self.touch("touchMove", &[&self.find(to)]);
        self.touch("touchEnd", &[]);
    }

    /// Types a name at the end of the homework, and gives the code.
    pub fn code_for(&self, name: &str) -> String {
        let field = self.post(
            "/element",
            json!({"using": "css selector", "value": "#name"}),
        );
        let path = format!("/element/{}/value", field[ELEMENT].as_str().unwrap());
        self.post(&path, json!({"text": name}));
        let code = self.run("return document.getElementById('code').value", Value::Null);
        code.as_str().unwrap().into()
    }

    /// Since the last time of asking: what was asked for besides the page, and the console's errors.
    pub fn requests_and_errors(&self) -> Vec<String> {
        let log = |kind| self.post("/se/log", json!({"type": kind}));
        let mut found = Vec::new();
        for entry in log("performance").as_array().unwrap() {
            let event: Value = serde_json::from_str(entry["message"].as_str().unwrap()).unwrap();
            let parameters = &event["message"]["params"];
            if let Some(url) = parameters["request"]["url"].as_str()
                && parameters["type"] != "Document"
                && url != "data:,"
            {
                found.push(url.to_string());
            }
        }
        for entry in log("browser").as_array().unwrap() {
            if entry["level"] == "SEVERE" {
                found.push(entry["message"].to_string());
            }
        }
        found
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        _ = self.agent.delete(&self.session).call();
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}
