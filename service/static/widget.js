// Flip Odds: <flip7-advisor> and <fliptoons-advisor>. MIT licence.
import { flip7Advisor } from "./flip7/advisor.js";
import { fliptoonsAdvisor } from "./fliptoons/advisor.js";
import { defineElement } from "./element/define.js";

defineElement("flip7-advisor", flip7Advisor);
defineElement("fliptoons-advisor", fliptoonsAdvisor);
