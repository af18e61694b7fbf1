import puppeteer from 'puppeteer-core';
import { By, Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { DESKTOP } from '../chromium.js';

/** The little that the tests need of a browser. Playwright drives only its own builds of these two. */
export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  run<Value>(script: (argument: string) => Value, argument?: string): Promise<Value>;
  close(): Promise<unknown>;
}

/** The Firefox that `FIREFOX` names, or else Debian's. */
async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX || '/usr/bin/firefox-esr',
    defaultViewport: DESKTOP.viewport,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    run: (script, argument) => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}

/** WebKitGTK's MiniBrowser, which needs a display. */
async function webkit(): Promise<Driver> {
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService('WebKitWebDriver', {
    hostname: '127.0.0.1',
    port,
    args: ['--host=127.0.0.1', `--port=${port}`],
  });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, new Capabilities(), () => service.kill());
  await driver.getSession();
  return {
    open: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    run: (script, argument) => driver.executeScript(script, argument ?? null),
    close: () => driver.quit(),
  };
}

export const DRIVERS = { Firefox: firefox, WebKit: webkit };
