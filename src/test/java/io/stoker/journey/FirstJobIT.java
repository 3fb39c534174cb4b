package io.stoker.journey;

import com.microsoft.playwright.options.AriaRole;
import io.stoker.testing.Chromium;
import org.junit.jupiter.api.Test;

class FirstJobIT extends Journey {
    @Test
    void aNewcomerWritesAPythonJobRunsItAndReadsItsLog() {
        try (Chromium browser = new Chromium(stoker.api.address()).signIn("admin", Stoker.PASSWORD)) {
            browser.click("New job");
            browser.fill("Name", "my first job");
            browser.pick("A script written here");
            browser.named(AriaRole.TEXTBOX, "Python script").click();
            browser.page.keyboard().press("Control+End");
            browser.page.keyboard().insertText("print('written in the browser')");
            browser.click("Save and run");
            browser.page.setDefaultTimeout(300_000);
            browser.page.waitForSelector(".page-header .pill.good");
            browser.see("written in the browser");
            browser.fill("Search the log", "roughly");
            browser.see("Pi is roughly 3.1");
            browser.tab("Executors");
            browser.see("exec-1");
        }
    }
}
