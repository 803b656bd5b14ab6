import { testProperties } from "./properties";

testProperties(400);
