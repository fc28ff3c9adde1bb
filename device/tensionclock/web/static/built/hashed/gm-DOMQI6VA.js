/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var ss="button, a, summary, label, input, select, textarea",gl="select, textarea, input:not([type=checkbox], [type=file])",ns=({x:e,y:t})=>document.elementsFromPoint(e,t).find(o=>o.matches(ss));function as(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,o,n;function a(){clearTimeout(o),o=setTimeout(()=>e.remove(),350)}function s(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),a()}function l({target:m,detail:p,clientX:d,clientY:$}){let f=p===0,b=m===e?i({x:d,y:$}):m.closest(ss);f||!b||b.matches(gl)||(t={x:d,y:$,control:b,under:b,words:b.textContent},clearTimeout(n),n=setTimeout(()=>t=null,3e3),s(),m===e&&b.click())}let i=m=>t?.control.matches("[data-repeats]")&&ns(m)===t.control&&t.control;function c(){if(!t)return;let m=ns(t),p=m?.textContent;m===t.under&&p===t.words||(Object.assign(t,{under:m,words:p}),(m||e.isConnected)&&s())}addEventListener("click",l,{capture:!0}),addEventListener("pointerdown",({target:m})=>m===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(o)),e.addEventListener("mousedown",m=>m.preventDefault());for(let m of["pointerup","pointercancel"])addEventListener(m,a);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(c).observe(document.body,u)}var ls=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var l=t[s++],i=t[s]?(t[0]|=l?1:2,o[t[s++]]):t[++s];l===3?n[0]=i:l===4?n[1]=Object.assign(n[1]||{},i):l===5?(n[1]=n[1]||{})[t[++s]]=i:l===6?n[1][t[++s]]+=i+"":l?(a=e.apply(i,ls(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},rs=new Map;function is(e){var t=rs.get(this);return t||(t=new Map,rs.set(this,t)),(t=ls(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,l="",i="",c=[0],u=function(d){s===1&&(d||(l=l.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,d,l):s===3&&(d||l)?(c.push(3,d,l),s=2):s===2&&l==="..."&&d?c.push(4,d,0):s===2&&l&&!d?c.push(5,0,!0,l):s>=5&&((l||!d&&s===5)&&(c.push(s,0,l,a),s=6),d&&(c.push(s,d,0,a),s=6)),l=""},m=0;m<o.length;m++){m&&(s===1&&u(),u(m));for(var p=0;p<o[m].length;p++)n=o[m][p],s===1?n==="<"?(u(),c=[c],s=3):l+=n:s===4?l==="--"&&n===">"?(s=1,l=""):l=n+l[0]:i?n===i?i="":l+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=l,l=""):n==="/"&&(s<5||o[m][p+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):l+=n),s===3&&l==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var It,U,ps,vl,we,cs,$s,fs,Fo,Ot,nt,hs,Wo,Do,Uo,yl,Rt={},Lt=[],wl=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Bt=Array.isArray;function _e(e,t){for(var o in t)e[o]=t[o];return e}function jo(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Ho(e,t,o){var n,a,s,l={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:l[s]=t[s];if(arguments.length>2&&(l.children=arguments.length>3?It.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)l[s]===void 0&&(l[s]=e.defaultProps[s]);return Nt(e,l,n,a,null)}function Nt(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++ps,__i:-1,__u:0};return a==null&&U.vnode!=null&&U.vnode(s),s}function Ft(e){return e.children}function Mt(e,t){this.props=e,this.context=t}function Re(e,t){if(t==null)return e.__?Re(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?Re(e):null}function xl(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=_e({},t);s.__v=t.__v+1,U.vnode&&U.vnode(s),qo(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??Re(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,ys(n,s,a),t.__e=t.__=null,s.__e!=o&&bs(s)}}function bs(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),bs(e)}function us(e){(!e.__d&&(e.__d=!0)&&we.push(e)&&!Pt.__r++||cs!=U.debounceRendering)&&((cs=U.debounceRendering)||$s)(Pt)}function Pt(){try{for(var e,t=1;we.length;)we.length>t&&we.sort(fs),e=we.shift(),t=we.length,xl(e)}finally{we.length=Pt.__r=0}}function _s(e,t,o,n,a,s,l,i,c,u,m){var p,d,$,f,b,v,T=n&&n.__k||Lt,g=t.length;for(c=kl(o,t,T,c,g),p=0;p<g;p++)($=o.__k[p])!=null&&(d=$.__i!=-1&&T[$.__i]||Rt,$.__i=p,v=qo(e,$,d,a,s,l,i,c,u,m),f=$.__e,$.ref&&d.ref!=$.ref&&(d.ref&&Go(d.ref,null,$),m.push($.ref,$.__c||f,$)),b==null&&f!=null&&(b=f),4&$.__u?(c=gs($,c,e),d.__e&&(d.__e=null)):typeof $.type=="function"&&v!==void 0?c=v:f&&(c=f.nextSibling),$.__u&=-7);return o.__e=b,c}function kl(e,t,o,n,a){var s,l,i,c,u,m=o.length,p=m,d=0;for(e.__k=new Array(a),s=0;s<a;s++)(l=t[s])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l=="string"||typeof l=="number"||typeof l=="bigint"||l.constructor==String?l=e.__k[s]=Nt(null,l,null,null,null):Bt(l)?l=e.__k[s]=Nt(Ft,{children:l},null,null,null):l.constructor===void 0&&l.__b>0?l=e.__k[s]=Nt(l.type,l.props,l.key,l.ref?l.ref:null,l.__v):e.__k[s]=l,c=s+d,l.__=e,l.__b=e.__b+1,i=null,(u=l.__i=Sl(l,o,c,p))!=-1&&(p--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>m?d--:a<m&&d++),typeof l.type!="function"&&(l.__u|=4)):u!=c&&(u==c-1?d--:u==c+1?d++:(u>c?d--:d++,l.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<m;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=Re(i)),xs(i,i));return n}function gs(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=gs(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=Re(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Sl(e,t,o,n){var a,s,l,i=e.key,c=e.type,u=t[o],m=u!=null&&(2&u.__u)==0;if(u===null&&i==null||m&&i==u.key&&c==u.type)return o;if(n>(m?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[l=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return l}return-1}function ms(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||wl.test(t)?o:o+"px"}function At(e,t,o,n,a){var s,l;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||ms(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||ms(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(hs,"$1")),l=t.toLowerCase(),t=l in e||t=="onFocusOut"||t=="onFocusIn"?l.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[nt]=n[nt]:(o[nt]=Wo,e.addEventListener(t,s?Uo:Do,s)):e.removeEventListener(t,s?Uo:Do,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function ds(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Ot]==null)t[Ot]=Wo++;else if(t[Ot]<o[nt])return;return o(U.event?U.event(t):t)}}}function qo(e,t,o,n,a,s,l,i,c,u){var m,p,d,$,f,b,v,T,g,S,N,R,K,O,J,A,M=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(m=U.__b)&&m(t);e:if(typeof M=="function"){p=l.length;try{if(g=t.props,S=M.prototype&&M.prototype.render,N=(m=M.contextType)&&n[m.__c],R=m?N?N.props.value:m.__:n,o.__c?T=(d=t.__c=o.__c).__=d.__E:(S?t.__c=d=new M(g,R):(t.__c=d=new Mt(g,R),d.constructor=M,d.render=Tl),N&&N.sub(d),d.state||(d.state={}),d.__n=n,$=d.__d=!0,d.__h=[],d._sb=[]),S&&d.__s==null&&(d.__s=d.state),S&&M.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=_e({},d.__s)),_e(d.__s,M.getDerivedStateFromProps(g,d.__s))),f=d.props,b=d.state,d.__v=t,$)S&&M.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),S&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(S&&M.getDerivedStateFromProps==null&&g!==f&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(g,R),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(g,d.__s,R)===!1){t.__v!=o.__v&&(d.props=g,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(V){V&&(V.__=t)}),Lt.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&l.push(d),i=Re(o);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(g,d.__s,R),S&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(f,b,v)})}if(d.context=R,d.props=g,d.__P=e,d.__e=!1,K=U.__r,O=0,S)d.state=d.__s,d.__d=!1,K&&K(t),m=d.render(d.props,d.state,d.context),Lt.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,K&&K(t),m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++O<25);d.state=d.__s,d.getChildContext!=null&&(n=_e(_e({},n),d.getChildContext())),S&&!$&&d.getSnapshotBeforeUpdate!=null&&(v=d.getSnapshotBeforeUpdate(f,b)),J=m!=null&&m.type===Ft&&m.key==null?ws(m.props.children):m,i=_s(e,Bt(J)?J:[J],t,o,n,a,s,l,i,c,u),d.base=t.__e,t.__u&=-161,d.__h.length&&l.push(d),T&&(d.__E=d.__=null)}catch(V){if(l.length=p,t.__v=null,c||s!=null){if(V.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(A=s.length;A--;)jo(s[A])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),V.then||vs(t),U.__e(V,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=Cl(o.__e,t,o,n,a,s,l,c,u);return(m=U.diffed)&&m(t),128&t.__u?void 0:i}function vs(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(vs))}function ys(e,t,o){for(var n=0;n<o.length;n++)Go(o[n],o[++n],o[++n]);U.__c&&U.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){U.__e(s,a.__v)}})}function ws(e){return typeof e!="object"||e==null||e.__b>0?e:Bt(e)?e.map(ws):e.constructor!==void 0?null:_e({},e)}function Cl(e,t,o,n,a,s,l,i,c){var u,m,p,d,$,f,b,v=o.props||Rt,T=t.props,g=t.type;if(g=="svg"?a="http://www.w3.org/2000/svg":g=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!g&&(g?$.localName==g:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(g==null)return document.createTextNode(T);e=document.createElementNS(a,g,T.is&&T),i&&(U.__m&&U.__m(t,s),i=!1),s=null}if(g==null)v===T||i&&e.data==T||(e.data=T);else{if(s=g=="textarea"&&T.defaultValue!=null?null:s&&It.call(e.childNodes),!i&&s!=null)for(v={},u=0;u<e.attributes.length;u++)v[($=e.attributes[u]).name]=$.value;for(u in v)$=v[u],u=="dangerouslySetInnerHTML"?p=$:u=="children"||u in T||u=="value"&&"defaultValue"in T||u=="checked"&&"defaultChecked"in T||At(e,u,null,$,a);for(u in T)$=T[u],u=="children"?d=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?f=$:u=="checked"?b=$:i&&typeof $!="function"||v[u]===$||At(e,u,$,v[u],a);if(m)i||p&&(m.__html==p.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(p&&(e.innerHTML=""),_s(t.type=="template"?e.content:e,Bt(d)?d:[d],t,o,n,g=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,l,s?s[0]:o.__k&&Re(o,0),i,c),s!=null)for(u=s.length;u--;)jo(s[u]);i&&g!="textarea"||(u="value",g=="progress"&&f==null?e.removeAttribute("value"):f!=null&&(f!==e[u]||g=="progress"&&!f||g=="option"&&f!=v[u])&&At(e,u,f,v[u],a),u="checked",b!=null&&b!=e[u]&&At(e,u,b,v[u],a))}return e}function Go(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){U.__e(a,o)}}function xs(e,t,o){var n,a;if(U.unmount&&U.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||Go(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){U.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&xs(n[a],t,o||typeof e.type!="function");o||jo(e.__e),e.__c=e.__=e.__e=void 0}function Tl(e,t,o){return this.constructor(e,o)}function ks(e,t,o){var n,a,s,l;t==document&&(t=document.documentElement),U.__&&U.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],l=[],qo(t,e=(!n&&o||t).__k=Ho(Ft,null,[e]),a||Rt,Rt,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?It.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,l),ys(s,e,l),e.props.children=null}It=Lt.slice,U={__e:function(e,t,o,n){for(var a,s,l;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),l=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),l=a.__d),l)return a.__E=a}catch(i){e=i}throw e}},ps=0,vl=function(e){return e!=null&&e.constructor===void 0},Mt.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=_e({},this.state),typeof e=="function"&&(e=e(_e({},o),this.props)),e&&_e(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),us(this))},Mt.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),us(this))},Mt.prototype.render=Ft,we=[],$s=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,fs=function(e,t){return e.__v.__b-t.__v.__b},Pt.__r=0,Fo=Math.random().toString(8),Ot="__d"+Fo,nt="__a"+Fo,hs=/(PointerCapture)$|Capture$/i,Wo=0,Do=ds(!1),Uo=ds(!0),yl=0;var xe,H,Ko,Ss,Ut=0,Rs=[],z=U,Cs=z.__b,Ts=z.__r,Es=z.diffed,As=z.__c,Os=z.unmount,Ns=z.__;function De(e,t){z.__h&&z.__h(H,e,Ut||t),Ut=0;var o=H.__H||(H.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function _(e){return Ut=1,El(Ps,e)}function El(e,t,o){var n=De(xe++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):Ps(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=H,!H.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var m=!1,p=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){m=!0;var f=$.__[0];$.__=$.__N,$.__N=void 0,f!==$.__[0]&&(p=!0)}}),s){var d=s.call(this,i,c,u);return m?d||p:d}return!m||p};H.__f=!0;var s=H.shouldComponentUpdate,l=H.componentWillUpdate;H.componentWillUpdate=function(i,c,u){if(this.__e){var m=s;s=void 0,a(i,c,u),s=m}l&&l.call(this,i,c,u)},H.shouldComponentUpdate=a}return n.__N||n.__}function C(e,t){var o=De(xe++,3);!z.__s&&Yo(o.__H,t)&&(o.__=e,o.u=t,H.__H.__h.push(o))}function fe(e,t){var o=De(xe++,4);!z.__s&&Yo(o.__H,t)&&(o.__=e,o.u=t,H.__h.push(o))}function k(e){return Ut=5,de(function(){return{current:e}},[])}function de(e,t){var o=De(xe++,7);return Yo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Ls(e){var t=De(xe++,10),o=_();return t.__=e,H.componentDidCatch||(H.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ke(){var e=De(xe++,11);if(!e.__){for(var t=H.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function Al(){for(var e;e=Rs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Dt),t.__h.some(Vo),t.__h=[]}catch(o){t.__h=[],z.__e(o,e.__v)}}}z.__b=function(e){H=null,Cs&&Cs(e)},z.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Ns&&Ns(e,t)},z.__r=function(e){Ts&&Ts(e),xe=0;var t=(H=e.__c).__H;t&&(Ko===H?(t.__h=[],H.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(Dt),t.__h.some(Vo),t.__h=[],xe=0)),Ko=H},z.diffed=function(e){Es&&Es(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Rs.push(t)!==1&&Ss===z.requestAnimationFrame||((Ss=z.requestAnimationFrame)||Ol)(Al)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),Ko=H=null},z.__c=function(e,t){t.some(function(o){try{o.__h.some(Dt),o.__h=o.__h.filter(function(n){return!n.__||Vo(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],z.__e(n,o.__v)}}),As&&As(e,t)},z.unmount=function(e){Os&&Os(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{Dt(n)}catch(a){t=a}}),o.__H=void 0,t&&z.__e(t,o.__v))};var Ms=typeof requestAnimationFrame=="function";function Ol(e){var t,o=function(){clearTimeout(n),Ms&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Ms&&(t=requestAnimationFrame(o))}function Dt(e){var t=H,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),H=t}function Vo(e){var t=H;e.__c=e.__(),H=t}function Yo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Ps(e,t){return typeof t=="function"?t(e):t}var r=is.bind(Ho);var Is="Pair a phone";var Bs={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},Fs=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Ds=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],Us={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},zo=[178,196,200],Ws=[[58,64,66],[27,30,32]];var he=6,Jo={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},st={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},at={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},js={minutes:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],hours:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],days:[{name:"A day",minutes:1440,cost:"1 die"},{name:"A week",minutes:8640,cost:"one roll"}],delve:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],daily:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}]},Wt={minutes:10,hours:240,days:1440,delve:10,daily:240},Hs=["daily","hours","days"],rt={Dungeon:{table:"dungeon",scale:null},Wilderness:{table:"wilderness",scale:null},Town:{table:"town",scale:null}},jt=6,ie={minutes:1,hours:60,days:1440,weeks:8640},qs=["dice","minutes"],Ht=["conflict","scene","subplot","adventure"],Le=["1d8+1d12","2d10"],Xo=26,Gs="\\[\\[(?<name>[^\\[\\]\\n]{1,100})\\]\\]",Ks=4,Ue={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},Vs={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},Ys={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},lt={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},zs={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},Js=["tapered","straight","round"];var Xs={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},Zs=32e6,Qs=64e6,ea={header:"The first row is a header",join:"Join wrapped lines",split:"One table for each column"},Zo=5242880,F=80,qt={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6},headline:{maxlength:40}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3},headline:{maxlength:40}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},mark_seen:{effects:{max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_days:{count:{min:1,max:30}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_preset:{name:{maxlength:80},amount:{min:1,max:999}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_note:{text:{maxlength:1e3}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var D=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,ge=(e,t,o=`${t}s`)=>e?D(e,t,o):`No ${o}`,Z=e=>ge(e,"die","dice"),Qo=e=>D(e,"bonus die","bonus dice");var Nl={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},it=e=>`${Math.round(e*100)}%`,ct=e=>e==="success"||e==="critical";var Gt=(e,t)=>e.players.find(({player:o})=>o===t),ut=(e,{player:t,move:o})=>`${Gt(e,t).name} ${Nl[o]}`;function mt({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function ta(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${Gt(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${ge(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Kt({bet:e,bet_result:t,afloat:o,sunk:n}){return`Bet ${e}${t?`, ${t}`:""} \xB7 ${n?`sank after ${o}`:`${o} afloat`}`}function Vt(e){return e?`Overflow. ${`The water is ${it(e.water)} of the way to the rim, and the Boat ${it(e.boat)} of the way to sinking.`} ${mt(e)}`.trim():"Overflow. No game yet."}var Yt=e=>e[0].toUpperCase()+e.slice(1),oa=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),Ml=e=>e.torch&&e.torch_burnt===jt,zt=e=>e.mode==="overflow"?Vt(e.overflow):oa([e.label,e.detail,Z(e.dice),Ml(e)&&"The torch is out",e.paused&&"Paused"]),Rl=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,na=e=>oa(e.news.items.filter(t=>!Rl(t,e)).map(t=>t.text));function ae(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function re(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var Jt=new Map,Pe=null;function sa({campaign_id:e,campaign:t,campaigns:o}){Pe=Object.assign(Jt.get(e)??{waiting:new Map},{id:e,name:t}),Jt.set(e,Pe);for(let[n,a]of Jt)o.includes(a.name)||(Jt.delete(n),re(`drafts.${n}`,null))}function pe(e,t){let[o,n]=de(()=>[Pe,Pe?.waiting.get(e)??{value:t}],[]),[,a]=_();fe(()=>(o?.waiting.delete(e),()=>e&&o!==Pe&&o?.waiting.set(e,n)),[]);function s(l){n.value=l instanceof Function?l(n.value):l,a({})}return[n.value,s]}function P(e,t){let[o,n]=pe(t,{}),a={...e,...o},s=(l,i)=>n(c=>({...c,[l]:i}));return{values:a,edits:o,edited:Object.keys(o).length>0,set:s,bind:l=>({value:a[l],onInput:({target:i})=>s(l,i.value)}),forget:()=>n(l=>Object.fromEntries(Object.entries(l).filter(([i,c])=>o[i]!==c)))}}function en(e){let t=de(()=>`drafts.${Pe.id}`,[]),[o,n]=pe(e,ae(t)?.[e]??null);return[o,s=>n(l=>{let i=s instanceof Function?s(l):s;return re(t,{...ae(t),[e]:i}),i})]}var aa=e=>ae(`drafts.${Pe.id}`)?.[e]??null;function ve(e,t,o){let[n,a]=pe(o,[]),s=(l,i)=>l.some(c=>t(c)===t(i));return[...e,...n.filter(l=>!s(e,l))].map(l=>({key:t(l),item:l,gone:!s(e,l),editing:s(n,l),edit:()=>a(i=>[...i,l]),close:()=>a(i=>i.filter(c=>t(c)!==t(l)))}))}var Xt=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},ra=e=>e instanceof Blob||typeof e=="string";function Ll(e,t){return e===void 0?{}:ra(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function We(e,t,o,n=ra(o)?12e4:8e3,a={}){let s,l;try{let m=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:m,...Ll(o,a)});let p=await s.text();l=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new Xt(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return l;let{code:i="failed",message:c=`The box answered ${s.status}.`,plain:u}=l?.error??{};throw new Xt(s.status,i,u??c)}var ee=e=>We("GET",e),dt=e=>We("GET",e,void 0,12e4),je=(e,t)=>We("PUT",e,t),G=(e,t)=>We("POST",e,t),Se=e=>We("DELETE",e);function la(e,t={},o=8e3,n={}){return We("POST","/api/commands",{request_id:$e(),...t,type:e},o,n)}function $e(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var ia="That is blank. Type something that can be seen.",Pl=/[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;function Il(e){let[t,o]=_([]),n=[...new Set(e.normalize().replace(/[ -~]/g,""))].slice(0,F).join("");return C(()=>{if(!n)return;let a=!0;return ee(`/api/screen/undrawable?${new URLSearchParams({text:n})}`).then(({characters:s})=>a&&o(s),()=>{}),()=>a=!1},[n]),t.filter(a=>n.includes(a))}function w({label:e,hint:t,class:o="",children:n}){let a=k(),[s,l]=_(""),[i,c]=_(!1);fe(()=>{let m=a.current.control;if(m?.type!=="text")return;let p=m.required?m.value:m.value.trim(),d=p!==""&&!Pl.test(p);m.setCustomValidity(d?ia:""),c(d),l(d?"":p)});let u=Il(s);return r`<label ref=${a} class="field ${o}">
    <span>${e}</span>${n}${t&&r`<small>${t}</small>`}
    ${i&&r`<small class="error" role="alert">${ia}</small>`}
    ${u.length>0&&r`<small role="status">The box's screen cannot draw ${u.join(" ")}, and shows an empty box instead.</small>`}
  </label>`}var Bl=4e3,Fl=50,ca=()=>{},B=e=>ca({message:e});function ua(){let[e,t]=_(null);return ca=t,C(()=>{if(!e)return;let o=setTimeout(()=>t(null),Bl+Fl*e.message.length);return()=>clearTimeout(o)},[e]),r`<div class="toasts" role="status">${e&&r`<p class="toast">${e.message}</p>`}</div>`}function y({title:e,aside:t,class:o="",children:n}){let a=ke();return r`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}function E({onSubmit:e,class:t="stack",children:o,...n}){let a=k(!1);async function s(l){if(l.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return r`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var h=({class:e="",children:t,...o})=>r`<button type="button" class="button ${e}" ...${o}>${t}</button>`,ye=({caption:e,class:t="",children:o,...n})=>r`<${h} class="captioned ${t}" ...${n}><span>${o}</span> ${e&&r`<small>${e}</small>`}<//>`;function pt({question:e,yes:t,onYes:o,onClose:n}){let a=k(),s=ke();C(()=>a.current.showModal(),[]);let l=()=>a.current.close();return r`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${h} onClick=${l}>Cancel<//>
      <${h} class="primary" onClick=${()=>(l(),o())}>${t}<//>
    </div>
  </dialog>`}function I({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[l,i]=_(!1);return r`<${h} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${l&&r`<${pt} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function te({label:e,options:t,value:o,onChoose:n}){let a=ke();return r`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,l])=>r`<${h} aria-pressed=${s===o} onClick=${()=>n(s)}>${l}<//>`)}
    </div>
  </div>`}var W=({label:e,hint:t,on:o,onChange:n})=>r`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&r`<small>${t}</small>`}</span>
  </button>`,$t=({path:e})=>r`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function Ce(){let e=k();return fe(()=>e.current?.focus(),[]),e}var Dl=JSON.parse(document.getElementById("preloaded").textContent),Te=e=>Dl[e]??null,ma=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Ul=ma(document),da=e=>e.querySelector("meta[name=run]")?.content??null,pa=()=>{};function $a(){let[e,t]=_(()=>da(document));return pa=t,e}async function fa(){let e=await fetch(location.pathname).then(o=>o.ok&&o.text()).catch(()=>null);if(!e)return;let t=new DOMParser().parseFromString(e,"text/html");ma(t)===Ul?pa(da(t)):location.reload()}var ha=250,Wl=3e3,ba=1500,jl=8e3,Hl=2e4;function ft(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],l=ha,i=0,c=(b,v)=>s.push(setTimeout(v,b));function u(){s.forEach(clearTimeout),s=[]}function m(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function p(){m(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(ba,()=>i>1&&o("offline")),c(jl,d),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),Hl)),l=ha,o("live"),i>1&&fa()},a.onmessage=b=>t(JSON.parse(b.data)),a.onclose=d}async function d(){m();let b=i;c(ba,()=>o("offline"));let v=n&&await ee(n).then(()=>!1,T=>T.status===401);b===i&&(u(),o(v?"unpaired":"offline"),!v&&(c(l,p),l=Math.min(l*2,Wl)))}let $=new AbortController,f=(b,v)=>addEventListener(b,v,{signal:$.signal});return f("visibilitychange",()=>document.hidden||p()),f("pageshow",b=>b.persisted&&p()),f("online",p),f("offline",p),f("focus",()=>a||p()),p(),{send(b){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(b)),!0)},reopen:p,close(){$.abort(),m()}}}function _a(e,t){let[o,n]=_(Te(e)),[a,s]=_("connecting");return C(()=>ft(e,{onMessage:n,onStatus:s,probe:t}).close,[e,t]),{view:o,status:a}}var Zt="/api/gm/live",ga="/api/gm/state",ql=1e4,Gl=3e3,Kl=400,Vl=2e3,Yl="The box is out of reach, so that was not sent.",zl="The box was too slow to answer, so that was not sent.",Jl="The box did not answer. See whether that happened before you try again.",Xl=e=>new Promise(t=>setTimeout(t,e));async function Zl(e,t,o,n){let a={request_id:$e(),...t},s=!1;for(;Date.now()<o;){try{return await la(e,a,Gl,{"Campaign-Id":n})}catch(l){if(l.status!==0)throw l}s=!0,await Xl(Kl)}throw Object.assign(new Error(s?Jl:zl),{status:0})}function Ql(e,t){let o,n=Te(Zt),a=0,s=Promise.resolve(),l=ft(Zt,{probe:ga,onStatus(m){(o!=="unpaired"||m==="live")&&t(o=m)},onMessage(m){a+=1,e(n=m)}});Te(Zt)||ee(ga).catch(m=>m.status===401&&!o&&t(o="unpaired"));function i(m,p){a!==p||JSON.stringify(m)===JSON.stringify(n)||(e(n=m),setTimeout(()=>a===p&&l.reopen(),Vl))}async function c(m,p,d,$){let f=a;try{let b=await Zl(m,p,d,$);return i(b.state,f),b}catch(b){return B(b.message),(b.status===0||b.status===401||b.code==="other_campaign")&&l.reopen(),null}}async function u(m,p={}){if(o==="offline")return B(Yl),null;let d=Date.now()+ql,$=n.campaign_id;return s=s.then(()=>c(m,p,d,$)),s}return{send:u,reopen:l.reopen,close:l.close}}function va(){let[e,t]=_(Te(Zt)),[o,n]=_("connecting"),a=de(()=>Ql(t,n),[]);return C(()=>a.close,[]),{view:e,status:o,...a}}var ei=700,ti=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],ya=()=>ti.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",ht=({name:e})=>r`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function oi({code:e}){let t=k();return C(()=>t.current.focus(),[e]),r`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${ht} name="scale" /> for a second, and let go.</li>
      <li>Tap <${ht} name="add" /> to choose “${Is}”.</li>
      <li>If the box shows ${e}, tap <${ht} name="add" />.</li>
      <li>Tap <${ht} name="scale" /> for “Yes, pair ${e}”, and then <${ht} name="add" />.</li>
    </ol>
    <p class="muted">Another code at step 3 is another phone's: tap SCALE until you see yours.</p>`}function ni(e){C(()=>{let t=Te("proof");if(e||!t)return;let o=new Image;return o.onload=()=>location.replace(new URL(location.pathname+location.hash,t)),o.src=t,()=>o.onload=null},[e])}function tn({onPaired:e}){let[t,o]=_(ya),[n,a]=_(null),[s,l]=_("");ni(!!n);function i(u){if(u.state==="paired")return e();u.code?l(""):n&&l(`The code ${n} has lapsed. Ask again.`),a(u.code)}return C(()=>{let u=new AbortController,{signal:m}=u,p;async function d(){try{let $=await ee("/api/pairing");!m.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!m.aborted&&l("The box is not answering. Trying again\u2026")}clearTimeout(p),n&&!m.aborted&&(p=setTimeout(d,ei))}for(let $ of["online","visibilitychange"])addEventListener($,d,{signal:m});return d(),()=>(u.abort(),clearTimeout(p))},[n]),r`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?r`<${oi} code=${n} />`:r`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${E} onSubmit=${()=>G("/api/pairing",{name:t.trim()||ya()}).then(i,u=>l(u.message))}>
            <${w} label="This device's name">
              <input value=${t} maxlength=${F} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var si=6*3600*1e3;function ai(){let e=ae("sitting");return Date.now()-e?.at<si?e:null}function wa(e){let t=$a(),o=k(),[,n]=_();function a(s){o.current={run:t,campaign:e.campaign_id,beat:e.news.beat,resuming:s,at:Date.now()},re("sitting",o.current)}if(e){let s=o.current??=ai();s?.run!==t||s.campaign!==e.campaign_id?a(e.news.beat>0):s.beat!==e.news.beat&&a(!1)}return{on:!!o.current?.resuming,stop:()=>(a(!1),n({}))}}var ri=12e3;function li(e,t,o){return e?.campaign_id!==t.campaign_id||t.news.beat!==e.news.beat+1||t.redo?!1:!e.redo||t.undo!==e.redo&&JSON.stringify(t.news)!==o}function xa(e,t){let[o,n]=_(null),a=k({}).current;fe(()=>{e&&(li(a.view,e,a.undone)?n(e):e.news.beat<a.view?.news.beat&&(a.undone=JSON.stringify(a.view.news),n(null)),a.view=e)},[e]),C(()=>{if(!o?.news.skipped)return;let i=setTimeout(()=>n(null),ri);return()=>clearTimeout(i)},[o]);async function s(i,c){let u=e,m=await t(i,c);return m?.state.campaign_id===u.campaign_id&&m.state.news.beat>u.news.beat&&i!=="redo"&&n(m.state),m}return{skipped:o?.campaign_id===e?.campaign_id&&o?.news.beat===e?.news.beat&&o?.undo===e?.undo&&o?o.news.skipped:"",send:s}}var ii="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",ci="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",ka=({view:e,send:t,skipped:o})=>r`<div class="steps">
  <p class="skipped" role="status">${o&&r`Time passed: <b>${o}</b>. Undo takes it back.`}</p>
  <${h} class="undo ${o?"primary":""}" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${$t} path=${ii} /><span>Undo <small>${e.undo}</small></span>
  <//>
  <${h} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${$t} path=${ci} />Redo
  <//>
  ${e.mode!=="overflow"&&r`<${h} class="pause ${e.paused?"primary":""}" disabled=${!!e.awaiting}
    onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>`}
</div>`;var ui=[40,150,255],Sa=[...Array(he).keys()],Ca=({mode:e,scale:t,dice:o})=>t==="daily"?Fs[o]:Us[t??e]??Ds[o],mi=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),on=e=>`rgb(${e.join(" ")})`,Ta=e=>e.paused?zo:e.mode==="overflow"?ui:Ca(e)[0];function Ea(e){let{dice:t}=e;if(e.paused)return Sa.map(s=>s<t?zo:Ws[s%2]);let[o,n,a]=Ca(e);return Sa.map(s=>s<t?mi(o,n,s/Math.max(t-1,2)):a)}var Oa="600 100px Cinzel, Georgia, serif",Aa=document.createElement("canvas").getContext("2d"),sn=1.1,Na=document.fonts.load(Oa).catch(()=>{});function nn(e){return Aa.font=Oa,Aa.measureText(e).width/100}function di(e,t){let o=[];for(let n of e)o.length&&nn((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function Ma(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let l=t/s,i=m=>s<n/2.5&&nn(m)>l?[...m]:[m],c=di(a.flatMap(i),l);if(c.length*s*sn<=o&&c.every(m=>nn(m)<=l)||s<2)return{size:s,lines:c}}}var an="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z",Ra=()=>r`<svg class="flame" viewBox="-7 -17 14 17" role="img" aria-label="A light:"><path d=${an} /></svg>`;var Qt=90,eo=71,pi=2.6;function to(e,t,o){let n=t*Math.PI/3+o*pi/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var $i=[0,1,2,3,4,5].map(e=>`M${to(Qt,e,1)}A${Qt} ${Qt} 0 0 1 ${to(Qt,e+1,-1)}L${to(eo,e+1,-1)}A${eo} ${eo} 0 0 0 ${to(eo,e,1)}Z`);function La({text:e,name:t,y:o,width:n,height:a,largest:s}){let[l,i]=_(!1);C(()=>{Na.then(()=>i(!0))},[]);let{size:c,lines:u}=de(()=>Ma(e,n,a,s),[e,l]),m=p=>o+c*(.35+sn*(p-(u.length-1)/2));return r`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((p,d)=>r`<tspan x="0" y=${m(d).toFixed(2)}>${d?" ":""}${p}</tspan>`)}
    </text>
  `}function fi({burnt:e}){let t=-43+e*2.6,o=e===jt;return r`
    <g class="clock-torch ${o?"out":""}">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      ${o?r`<path class="clock-line" d="M0 ${t-3}c-5-4 4-6 0-10s1-6 2-8" />`:r`<g class="clock-flame" transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
            <path fill="#ff8324" d=${an} />
            <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
          </g>`}
    </g>
  `}function hi({view:e}){if(e.paused)return r`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return r`<${fi} burnt=${e.torch_burnt} />`;if(e.scale!=="daily")return r`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return r`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return r`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>r`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function Pa({view:e}){return r`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${zt(e)}
      style=${{"--tint":on(Ta(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${Ea(e).map((t,o)=>r`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${$i[o]} style=${{color:on(t)}} />
      `)}
      <${hi} view=${e} />
      <${La} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${La} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":Z(e.dice)}</text>
    </svg>
  `}var oo=({face:e})=>r`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${Bs[e]?.map(([t,o])=>r`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function He({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${Z(e.count)}, faces not shown`;return r`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>r`<${oo} face=${o} />`)}
    </span>
  `}function bi({count:e,answer:t}){let[o,n]=_([]),a=o.length===e,s=Array.from({length:e},(l,i)=>o[i]??null);return r`<div class="keypad">
      ${[1,2,3,4,5,6].map(l=>r`<button type="button" data-repeats aria-label="Face ${l}" disabled=${a}
          onClick=${()=>n(i=>[...i,l].slice(0,e))}><${oo} face=${l} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(l=>r`<${oo} face=${l} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${h} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${h} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function Ia({awaiting:e,send:t}){let[o,n]=_(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return r`<${y} class="throw" title="Throw ${Z(e.count)}${e.secret?" in secret":""}"
    aside=${r`<${h} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?r`<${bi} count=${e.count} answer=${a} />`:r`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function _i({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===he-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${Z(e.dice)}, then empty`:"No dice yet"]];return r`<div class="pairs">
    ${n.map(([a,s,l])=>r`<button type="button" class="action action-${a}" data-repeats=${a==="add"?"":void 0}
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${l}</span>
      </button>`)}
  </div>`}function rn({view:e,send:t}){return r`<section class="actions" aria-label="Actions">
    ${e.awaiting?r`<${Ia} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:r`<${_i} view=${e} send=${t} />`}
  </section>`}var Fa="/api/gm/library",gi="The box did not answer. Check your campaigns and tables before you try again.";async function Da(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(gi)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.plain??n?.error?.message??`The box answered ${o.status}.`)}async function vi(e){let t=await Da(e),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function Ua(e,t,o){if(t.size>o)throw new Error(`A backup is at most ${o/1e6} MB. Choose another file.`);return(await Da(e,{method:"POST",body:t})).json()}var Wa=e=>Object.keys(e).length?" Where its tables differ from yours, both are kept.":"";async function yi(e){let{name:t,tables_moved:o}=await Ua("/api/gm/campaigns",e,Zs);return{message:`Imported \u201C${t}\u201D.${Wa(o)}`,name:t}}async function wi(e){let{added:t,moved:o,already_here:n}=await Ua(Fa,e,Qs);return{message:`${t.length?`Restored ${D(t.length,"table")}.`:"Nothing was added."}${n?` The box had ${D(n,"table")} already.`:""}${Wa(o)}`}}function Ba({label:e,busy:t,onFile:o,children:n}){let a=k();async function s({target:l}){l.files[0]&&await o(l.files[0]),l.value=""}return r`<${h} aria-disabled=${t} onClick=${()=>t||a.current.click()}>${n}<//>
    <input ref=${a} type="file" hidden aria-label=${e} onChange=${s} />`}function no({view:e,send:t}){let[{busy:o=!1,message:n,error:a,name:s},l]=_({}),i=e.library.filter(p=>!p.built_in).length;async function c(p,d){o||(l({busy:!0,message:p}),l(await d().catch($=>({error:$.message}))))}let u=p=>()=>c("Packing\u2026",()=>vi(p)),m=p=>d=>c("Checking and importing\u2026",()=>p(d));return r`<${y} title="Backup">
    <p class="muted">
      A backup holds this campaign, its undo history and its log, with only the tables that it uses.
      An import never replaces anything.
    </p>
    ${!e.saved&&r`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${h} aria-disabled=${o}
        onClick=${u(`/api/gm/campaign${e.saved?"":"?incomplete=true"}`)}>Download backup<//>
      <${Ba} label="Campaign file" busy=${o} onFile=${m(yi)}>Import a campaign<//>
    </div>
    <p class="muted">
      ${i?`You have ${D(i,"table")} of your own. A second file holds every one, used or not.`:"You have no tables of your own yet."}
    </p>
    <div class="row even">
      <${h} aria-disabled=${o} disabled=${!i} onClick=${u(Fa)}>Download all tables<//>
      <${Ba} label="Backup of tables" busy=${o} onFile=${m(wi)}>Restore tables<//>
    </div>
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&r`<${h} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}no.belongsToTheBox=!0;function x(e,t){let o=qt[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var xi=[["table","The table"],["gm","Only the GM"]];function ja({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:l}=P({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),l()}return r`<${w} label="${e}: ${a.level}%">
    <input type="range" ...${x("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function ln({view:e,send:t}){return r`<${y} title="The box">
    <${ja} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${ja} label="Volume" setting="volume" view=${e} send=${t} />
    <${W} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${te} label="Who can see its screen" options=${xi} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var qe=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),Ha=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Ge=(e,t)=>Ha(e,t).map(o=>t[o].trim()),so=({kind:e,form:t})=>r`<div class="pairs">
  ${Ha(e,t.values).map(o=>r`<${w} label=${o}><input required maxlength=${F} ...${t.bind(o)} /><//>`)}
</div>`;function cn({view:e,send:t}){let{calendar:o,today:n}=e,a=P({day:n.day,month:n.month,year:n.year},"date"),s=P({...qe("Day",o.day_names),...qe("Month",o.month_names),...qe("Season",o.season_names)},"calendar's names"),l=async(m,p)=>await t("set_calendar",p)&&m.forget(),i=()=>l(a,Object.fromEntries(Object.entries(a.values).map(([m,p])=>[m,Number(p)]))),c=()=>l(s,{day_names:Ge("Day",s.values),month_names:Ge("Month",s.values),season_names:Ge("Season",s.values)}),u=m=>r`<input type="number" inputmode="numeric" required ...${x("set_calendar",m)} ...${a.bind(m)} />`;return r`<${y} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${W} label="Show the date to players" on=${o.shown}
      onChange=${m=>t("set_calendar",{shown:m})} />
    <${E} onSubmit=${i}>
      <div class="date">
        <${w} label="Day">${u("day")}<//>
        <${w} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((m,p)=>r`<option value=${p+1}>${m}</option>`)}
          </select>
        <//>
        <${w} label="Year">${u("year")}<//>
      </div>
      <${h} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${E} onSubmit=${c}>
        ${["Day","Month","Season"].map(m=>r`<${so} kind=${m} form=${s} />`)}
        <${h} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function un({view:e,send:t}){let o=P({name:e.campaign},"campaign's name"),n=P({name:""},"new campaign"),a=e.campaigns.filter(l=>l!==e.campaign),s=(l,i)=>async()=>await t(l,{name:i.values.name.trim()})&&i.forget();return r`<${y} title="Campaigns">
    <${E} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${w} label="This campaign"><input required maxlength=${F} ...${o.bind("name")} /><//>
      <${h} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&r`<ul class="rows">
      ${a.map(l=>r`<li key=${l} class="row">
          <b class="grow">${l}</b>
          <${h} aria-label="Open ${l}" onClick=${()=>t("open_campaign",{name:l})}>Open<//>
          <${I} label="Delete" class="danger" aria-label="Delete ${l}" yes="Delete for good"
            question="Delete “${l}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:l})} />
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${w} label="New campaign"><input required maxlength=${F} ...${n.bind("name")} /><//>
      <${h} type="submit">Begin<//>
    <//>
  <//>`}var ao=e=>e.characters.filter(({side:t})=>t==="party"),ne=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";var Ee=()=>$e().slice(0,12),ro=e=>Array.from({length:e},(t,o)=>o+1),Y=({title:e,children:t})=>r`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,X=({of:e,label:t,...o})=>r`<${h} aria-label="${e}: ${t}" ...${o}>${t}<//>`,Q=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:F,...n}),j=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),ce=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),le=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),mn=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function ki({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function Si({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let l=s.bind(e);return a.type==="checkbox"?r`<label class="tick"><input type="checkbox" checked=${l.value}
      onChange=${({target:i})=>l.onInput({target:{value:i.checked}})} />${t}</label>`:r`<${w} label=${t} class=${n||a.rows?"wide":""}>
    ${o?r`<select ...${l}>${o.map(([i,c])=>r`<option value=${i}>${c}</option>`)}</select>`:r`<${a.rows?"textarea":"input"} ...${a} ...${l} />`}
  <//>`}function q({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),l=P(Object.fromEntries(s.map(u=>[u.name,u.value])),JSON.stringify([t,o])),i=u=>Object.fromEntries(u.map(m=>[m.name,ki(m,l.values[m.name])]));return r`<${E} class="entry" aria-label=${t} onSubmit=${async()=>await n(i(s),i(s.filter(u=>u.name in l.edits)))&&l.forget()}>
    ${s.map(u=>r`<${Si} key=${u.name} field=${u} form=${l} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function lo({news:e},t){let[o,n]=_(null);return C(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var io=({latest:e})=>r`<div class="latest-roll" role="status">
    ${e&&r`<${He} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var qa=e=>B(e.message),Ga=e=>Se(`/api/gm/seats/${e}`).catch(qa);function Ci({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,l=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return r`<${Y} title=${r`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>r`<${X} key=${c} of=${s} label="Free the seat" onClick=${()=>Ga(c)} />`)}
    ${e.side==="gm"&&r`<${W} label="Show ${s} to players" on=${e.shown} onChange=${c=>l({shown:c})} />`}
    <${q} of=${a} submit="Save ${s}" onSave=${(c,u)=>l(u)}
      fields=${[Q("name","Name",s,{wide:!o}),o&&j("points","Total",e.points,x("edit_character","points"))]}>
      <${I} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function dn({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:Ee(),...s});return r`<${y} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:l,code:i})=>r`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${ne(e,l)}</b>.</p>
        ${e.seats.some(c=>c.character===l)&&r`<p class="muted">Approving unseats the phone that plays them now.</p>`}
        <div class="row even">
          <${X} of=${ne(e,l)} label="Approve" class="primary" onClick=${()=>G("/api/gm/seats",{id:s}).catch(qa)} />
          <${X} of=${ne(e,l)} label="Turn down" onClick=${()=>Ga(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>r`<${Ci} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(l=>l.character===s.character)} />`)}
      <${Y} key="new character" title="New character">
        <${q} submit="Add the character" onSave=${a} fields=${[Q("name","Character's name"),o&&ce("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&j("points","Points","",x("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function Ka(){let e=k();return C(()=>(e.current.focus(),e.current.select()),[]),e}function Ti({name:e,onSave:t,onClose:o}){let[n,a]=_(e);return r`<${E} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${w} label="New name">
      <input ref=${Ka()} value=${n} required maxlength=${F}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${h} onClick=${o}>Cancel<//>
  <//>`}function Ei({device:e,change:t}){let[o,n]=_(!1),a=k(),s=`/api/devices/${e.id}`,l=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return r`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${l}</small></span>
    <${h} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${I} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(Se(s))} />
    ${o&&r`<${Ti} name=${e.name} onClose=${c} onSave=${u=>t(je(s,{name:u}))} />`}
  </li>`}function Ai({token:e,onClose:t}){let o=Ka();function n(){o.current.select(),B(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return r`<div class="stack">
    <${w} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${h} class="primary" onClick=${n}>Copy<//>
      <${h} onClick=${t}>Done<//>
    </div>
  </div>`}function Oi(e){let[t,o]=_();return C(()=>{t===void 0&&ee("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function co({view:e}){let t=Oi(e),o=e.pairings.map(p=>({...p,this:p.id===t})),[n,a]=_(""),[s,l]=_(""),[i,c]=_(null),u=p=>p.then(d=>(a(""),d),d=>(a(d.message),null));async function m(){let p=await u(G("/api/devices",{name:s}));p&&(c(p.token),l(""))}return r`<${y} title="Devices">
    <ul class="devices">
      ${o.map(p=>r`<${Ei} key=${p.id} device=${p} change=${u} />`)}
    </ul>
    ${n&&r`<p class="error" role="alert">${n}</p>`}
    ${i?r`<${Ai} token=${i} onClose=${()=>c(null)} />`:r`<${E} class="device-form" onSubmit=${m}>
          <${w} label="Token for a script">
            <input value=${s} required maxlength=${F} placeholder="Stream Deck"
              onInput=${p=>l(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}co.belongsToTheBox=!0;var ue="/api/gm/tables",Ae=e=>`${ue}/${encodeURIComponent(e)}`,uo=250;function be(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}var mo=e=>e.key==="Enter"&&!e.shiftKey&&!e.isComposing;function Oe(){let[e,t]=_(0),[o,n]=_(),a=k(Promise.resolve());function s(l){return t(i=>i+1),a.current=a.current.then(()=>(n(),l())).catch(i=>n(i.message)).then(()=>t(i=>i-1)),a.current}return{busy:e>0,problem:o,run:s}}var Ne=({text:e})=>e&&r`<p class="error" role="alert">${e}</p>`,po=({warnings:e})=>e.length>0&&r`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>r`<li>${t}</li>`)}
  </ul>`;function bt({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,l=(i,c,u)=>{let m=u<0||u>=a;return r`<button type="button" class="button" aria-label=${i} aria-disabled=${m}
      onClick=${()=>m||n(u)}>${c}</button>`};return r`<div class="tables-pager">
    ${l("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>r`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${l("Later rows","\u203A",o+1)}
  </div>`}function Ke(e){let t=k(null);return fe(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function Va(e,t){let[o,n]=_(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=k();return a.current=o,C(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var Ya=new RegExp(Gs,"gu"),Ni=/^(?=.*d[\d%f])[\d dfkhlx%,+*×−()-]+$/,Mi=10,Ri=new Intl.Collator(void 0,{numeric:!0}).compare,$o=e=>e.split(/[[\]\p{White_Space}]+/u).filter(Boolean).join(" "),se=e=>$o(e).toLowerCase(),_t=e=>`[[${$o(e)}]]`;function fo(e,t,o=n=>n){let n=se(t);return e.map(a=>({item:a,name:o(a),at:se(o(a)).indexOf(n)})).filter(({at:a})=>a>=0).sort((a,s)=>Math.sign(a.at)-Math.sign(s.at)||Ri(a.name,s.name)).map(({item:a})=>a)}function za(e){let t=[...e.filter(o=>o.built_in),...e.filter(o=>!o.built_in).reverse()];return[...new Map(t.map(o=>[se(o.name),[o.table,o.name]])).values()]}function Ja(e,t,o){let n=$o(o),a=za(e).filter(([u])=>u!==t).map(([,u])=>$o(u)),s=[...new Map([n,...a].filter(Boolean).map(u=>[se(u),u])).values()],l=new Set([n,...e.map(u=>u.name)].map(se)),i=u=>!l.has(se(u))&&!Ni.test(se(u));return{own:n,names:s,brokenIn:u=>[...new Set([...u.matchAll(Ya)].map(m=>m.groups.name.trim()))].filter(i)}}function Xa(e,{brokenIn:t}){let o=[];for(let[n,{text:a}]of e.entries())if(a.includes("[["))for(let s of t(a)){if(o.length===Mi)return[...o,"More links are broken. Fix these first to see the rest."];o.push(`Row ${n+1} links to \u201C${s}\u201D, but no table has that name. Correct it, or add the table.`)}return o}function pn(e,t){let o=new Map(t.map(([a,s])=>[se(a),s]).filter(([a,s])=>a!==se(s)));if(!e||o.size===0)return e;let n=(a,s)=>o.has(se(s))?_t(o.get(se(s))):a;return{...e,rows:e.rows.map(a=>({...a,text:a.text.replace(Ya,n)}))}}function Za({draft:e,base:t,targets:o=[]},n){let a=new Map(n.map(l=>[l.table,l.name])),s=o.filter(([l])=>a.has(l)).map(([l,i])=>[i,a.get(l)]);return{draft:pn(e,s),base:pn(t,s),targets:za(n)}}var Qa=({saved:e,targets:t=[]},o)=>t.some(([n,a])=>n!==e&&se(a)===se(o));function $n(e,t){let{draft:o,saved:n,targets:a=[],ownName:s}=e,l=[new Map(a).get(n),s].filter(i=>i&&!Qa(e,i));return{draft:pn({...o,name:t},l.map(i=>[i,t])),ownName:t}}function ho(e){let{name:t}=e.draft;return se(t)&&!Qa(e,t)?$n(e,t):{}}var Li=15;function bo({library:e,label:t,none:o,chosen:n,onChoose:a,action:s,onAction:l}){let[i,c]=_(""),u=e.length>Li,m=u?i.trim():"",p=fo([...be(e)],m,([,b])=>b),d=o&&!m?[[null,o],...p]:p,[$]=d.find(([b])=>b===n)??d[0]??[],f=d.length===0;return r`<${E} class="row fields tables-picker" onSubmit=${()=>(a($),l($))}>
    ${u&&r`<input type="search" aria-label="Find a table" placeholder="Find" value=${i} enterkeyhint="go"
      onFocus=${b=>b.target.select()} onInput=${b=>c(b.target.value)} />`}
    <select aria-label=${t} value=${$??""} disabled=${f} onChange=${b=>a(b.target.value||null)}>
      ${f&&r`<option value="">No such table</option>`}
      ${d.map(([b,v])=>r`<option key=${b} value=${b??""}>${v}</option>`)}
    </select>
    <${h} type="submit" disabled=${f}>${s}<//>
  <//>`}function Pi(e){let t=[...e.trim().replace(/\s+/g," ")],o=t.slice(0,Xo).join("");return t.length<=Xo?o:`${o.replace(/ [^ ]*$/,"").replace(/[,;:.]+$/,"")}\u2026`}var _o=({headline:e,text:t})=>e===Pi(t)?"":e;var go=({item:e,blank:t})=>r`<p class="trouble">
  ${_o(e)&&r`<b class="headline">${e.headline}</b> `}
  ${e.text||r`<span class="muted">${t}</span>`}
</p>`,vo=({draw:e,turn:t})=>r`<div class="drawing" role="status">
  ${e&&r`<div class="drawn" key=${t}>
    <${go} item=${e} blank="The table has no text for that total." />
    <small>${e.total} on ${e.table}${e.tier&&` \xB7 ${e.tier}`}</small>
  </div>`}
</div>`;var Ii=4;function yo({view:e,send:t}){let[o,n]=_(()=>ae("draw")??{chosen:e.table,recent:[]}),[a,s]=_(0),l=be(e.library),i=m=>n(p=>{let d={...p,...m(p)};return re("draw",d),d});async function c(m){await t("draw_table",{table:m})&&(i(({recent:p})=>({recent:[...new Set([m,...p])].slice(0,Ii)})),s(p=>p+1))}let u=[...l].filter(([m])=>o.recent.includes(m));return r`<${y} title="Draw from a table" class="scene" aside=${r`<small>Only you see it</small>`}>
    <${bo} library=${e.library} label="Table to draw from" chosen=${o.chosen}
      onChoose=${m=>i(()=>({chosen:m}))} action="Draw" onAction=${c} />
    ${u.length>1&&r`<div class="row taps recent-tables">
      ${u.map(([m,p])=>r`<${h} key=${m} aria-label=${`Draw from ${p}`} onClick=${()=>c(m)}>${p}<//>`)}
    </div>`}
    <${vo} draw=${e.last_draw} turn=${a} />
  <//>`}var fn=x("add_effect","amount"),Bi=["dice",...Object.keys(ie)],er=[["dice","With each die"],["clears","At each clear"]],gt=e=>e.mode==="time"?"clears":"dice",wo=({view:e,value:t,onChoose:o})=>r`<${te} label="Runs down" options=${gt(e)==="dice"?er:[...er].reverse()}
    value=${t} onChoose=${o} />`,hn=({item:e})=>r`<b>${e.light&&r`<${Ra} />`}${e.name}</b>`,xo=({item:e,children:t})=>r`<p class="grow timer">
  <${hn} item=${e} />
  ${e.hidden&&r` <span class="mark mark-hidden">hidden</span>`}
  ${e.last_die&&r` <span class="mark burns-low">last die</span>`}
  ${" "}<small>${e.exact_words}${t}</small>
</p>`,ko=({item:e,send:t})=>r`<${h} aria-label="End ${e.name}" onClick=${()=>t("end_effect",{effect:e.effect})}>End<//>`,So=({view:e})=>e.mode==="pool"&&r`<small>The Tension Pool keeps no time, so these stand still.</small>`,vt=({bind:e,label:t,focus:o,optional:n})=>r`
  <${w} label=${t}><input ref=${o} required maxlength=${F} ...${e("name")} /><//>
  <div class="pairs">
    <${w} label="Lasts">
      <input type="number" inputmode="numeric" required=${!n} placeholder=${n?"As it is":""}
        ...${fn} ...${e("amount")} />
    <//>
    <${w} label="Unit"><select ...${e("unit")}>${Bi.map(a=>r`<option>${a}</option>`)}</select><//>
  </div>`,yt=({amount:e,unit:t})=>({amount:Number(e),unit:t});var Fi={dice:"Each die takes its own time off.",clears:"The published rule: each clear takes a full pool's time off."};function Di(e){let t=Object.keys(ie).filter(n=>e/ie[n]<=fn.max),o=t.findLast(n=>e%ie[n]===0)??t[0];return{amount:Math.ceil(e/ie[o]),unit:o}}var tr=(e,{name:t,counts:o,hidden:n,light:a,...s})=>e("add_effect",{effect:$e().slice(0,8),name:t.trim(),counts:o,hidden:n,light:a,...yt(s)});function Ui({item:e,gone:t,close:o,send:n}){let a=e.counts==="dice"?Di(e.minutes_left):{amount:"",unit:"hours"},{values:s,edits:l,bind:i}=P({...e,...a},`effect ${e.effect}`),c=("amount"in l||"unit"in l)&&s.amount!==""?yt(s):{},u=()=>n("edit_effect",{effect:e.effect,name:s.name.trim(),...c});return r`<${E} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?tr(n,s):u())&&o()}>
    <${vt} bind=${i} label="Name" focus=${Ce()} optional=${!t} />
    ${t&&r`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${h} onClick=${o}>Cancel<//><${h} type="submit" class="primary">Save<//>
    </div>
  <//>`}var Wi=({item:e,edit:t,send:o})=>r`<div class="row">
  <${xo} item=${e}>${!e.hidden&&e.words!==e.exact_words&&`, shown as \u201C${e.words}\u201D`}<//>
  <${h} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
  <${ko} item=${e} send=${o} />
</div>`;function ji({view:e,send:t}){let o={name:"",amount:1,unit:"hours",counts:gt(e),hidden:!1,light:!1},{values:n,bind:a,set:s,forget:l}=P(o,"new effect"),i=qs.includes(n.unit);return r`<${E} onSubmit=${async()=>await tr(t,n)&&l()}>
    <${vt} bind=${a} label="New effect" />
    ${!i&&r`<${wo} view=${e} value=${n.counts} onChoose=${c=>s("counts",c)} />`}
    <small>${Fi[i?"dice":n.counts]}</small>
    <${W} label="A light" hint="It warns on its last die" on=${n.light} onChange=${c=>s("light",c)} />
    <${W} label="Hidden" hint="Players never learn of it" on=${n.hidden} onChange=${c=>s("hidden",c)} />
    <${h} type="submit" class="primary">Start<//>
  <//>`}function bn({view:e,send:t}){let o=ve(e.effects,n=>n.effect,"effects");return r`<${y} title="Effects">
    ${o.length===0?r`<p class="muted">Torches, spells and curses run down as time passes.</p>`:r`<ul class="rows">
          ${o.map(n=>r`<li key=${n.key}><${n.editing?Ui:Wi} ...${n} send=${t} /></li>`)}
        </ul>`}
    <${So} view=${e} />
    <${ji} view=${e} send=${t} />
  <//>`}var wt=-24,xt=34,Co=21,_n=`M-60 ${wt}C-60 16-42 ${xt}-20 ${xt}H20C42 ${xt} 60 16 60 ${wt}`,Hi=`M-27 0C-27 14-18 ${Co}-9 ${Co}H9C18 ${Co} 27 14 27 0`,qi=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Gi=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],nr={water:0,boat:0,boat_stones:0,tests:0};function or({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return r`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}function gn(e){let{water:t,boat:o,sank:n,overflowed:a,brimming:s}=e??nr;return[{name:"of-water",x:-22,words:s&&!a?"Brimming":"Water",value:a?"Over":it(t)},{name:"of-boat",x:22,words:"Boat",value:n?"Sunk":it(o)}]}var Ki=({name:e,words:t,value:o,x:n})=>r`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function sr({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:l}=e??nr,i=ke(),c=4+(wt-4)*t,u=a?xt-Co-3:c-15*(1-o),m=l&&!a?Math.max(...e.players.map(d=>d.sunk?0:d.afloat)):n,p=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return r`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${Vt(e)}>
    <clipPath id=${i}><path d="${_n}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${or} name="of-water" share=${t} side=${-1} />
    <${or} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${p}</text>
    <path class="bowls-glass" d=${_n} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${qi} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Hi} />
      ${Gi.slice(0,m).map(([d,$],f)=>r`<ellipse class="bowls-stone tone-${f%3}" cx=${d} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${_n}h3M-60 ${wt}h-3M-19 ${xt+2.5}h38" />
    ${s&&[1,-1].map(d=>r`
      <path class="bowls-spill" transform="scale(${d} 1)" d="M54 ${wt-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    ${gn(e).map(Ki)}
  </svg>`}var ar=({player:e})=>r`<span class="holdings">
  <span class="pebbles">${ge(e.stones,"stone")}</span>
  ${e.broken&&r` <b>Broken</b>`}
  ${e.glass_empty&&r` <b>Glass empty</b>`}
  ${e.bet!==null&&r` <span>${Kt(e)}</span>`}
</span>`;function rr({game:e}){let{outcome:t}=e.last,o=ta(e);return r`<div class="result">
    <p>${ut(e,e.last)}: <b class=${ct(t)?"passed":"error"}>${lt[t]}</b></p>
    ${o&&r`<p class="muted">${o}</p>`}
  </div>`}var lr=({game:e})=>r`<div class="ending">
  <p class="ending-words">${zs[e.ending]}</p>
  <p>${mt(e)} ${ge(e.tests,"Test")} in all.</p>
</div>`;function Vi(e){return e.mode!=="overflow"?[e.detail,e.paused?"Paused":Z(e.dice)].filter(Boolean).join(" \xB7 "):gn(e.overflow).map(({words:t,value:o})=>`${t}\xA0${o}`).join(" \xB7 ")}var Ve=({view:e})=>r`<div class="dial" data-small-print=${Vi(e)}>
  ${e.mode==="overflow"?r`<${sr} game=${e.overflow} />`:r`<${Pa} view=${e} />`}
</div>`;function Yi({roll:e}){return e?r`<dd>
    <${He} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:r`<dd class="muted">None yet</dd>`}function vn({view:e}){return r`<section class="card glance" aria-label="The clock">
    <${Ve} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${Z(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${Yi} roll=${e.last_roll} /></div>
    </dl>
  </section>`}var ir=3;function To(e){let t=e.length-ir;return e.slice(0,ir).join("; ")+(t>0?`; and ${t} more`:"")}function zi({mode:e,scale:t,where:o,moment:n,date:a,effects:s,expired:l,pending:i}){let c=({name:u,hidden:m})=>m?`${u} (hidden)`:u;return[["Where",o],["When",[e!=="clock"&&a?.words,t&&n].filter(Boolean).join(" \xB7 ")],["Burning",To(s.filter(u=>u.light).map(u=>`${c(u)}, ${u.exact_words}`))],["Running",To(s.filter(u=>!u.light).map(c))],["Ran out",To(l.map(u=>u.name))],["Pending",To(i.map(u=>u.headline||u.cause))||"Nothing"]].filter(([,u])=>u)}function yn({view:e,onClose:t}){let n=aa("note")??e.note;return r`<${y} title="Last time" class="last-time" aside=${r`<${h} onClick=${t}>Close<//>`}>
    <div class="last-time-facts">
      ${e.mode!=="overflow"&&r`<${Ve} view=${e} />`}
      <dl>${zi(e).map(([a,s])=>r`<div><dt>${a}</dt> <dd>${s}</dd></div>`)}</dl>
    </div>
    ${n?r`<p class="last-time-note" tabindex="0">${n}${n!==e.note&&r` <small>(not saved yet, on Log)</small>`}</p>`:r`<small>A note that you write on Log shows here next time.</small>`}
  <//>`}var Ji=({game:e})=>r`<section class="card" aria-label="The bets">
  <ul class="rows">
    ${e.players.map(t=>r`<li class="entrant"><p><b>${t.name}</b> <span>${Kt(t)}</span></p></li>`)}
  </ul>
</section>`;function Xi({game:e}){return e?e.ended?r`<${lr} game=${e} />`:r`
    ${e.last_round&&r`<p class="nudge"><b>The last round.</b> ${mt(e)}</p>`}
    ${e.last?r`<${rr} game=${e} />`:r`<p class="muted">Tap what a player declares.</p>`}
    <small>${ge(e.tests,"Test")} · ${ge(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:r`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function wn({view:e}){let{lost:t,trouble:o,tray_wet:n}=e.sensed;return r`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Ve} view=${e} />
      <div class="stack"><${Xi} game=${e.overflow} /></div>
    </section>
    ${e.overflow?.ended&&e.overflow.variant&&r`<${Ji} game=${e.overflow} />`}
    ${n&&r`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${t&&r`<p class="nudge" role="status"><b>Sensor lost.</b> Play on by eye, and check its cable.</p>`}
    ${o&&r`<p class="nudge" role="status">${o}</p>`}`}function xn({view:e,resuming:t}){let o=k(),n=k(!1),a=()=>o.current.style.minHeight="";n.current&&!t.on&&(o.current.style.minHeight=`${o.current.getBoundingClientRect().height}px`),n.current=t.on,C(()=>{let i=new AbortController;for(let c of["hashchange","visibilitychange"])addEventListener(c,a,{signal:i.signal});return()=>i.abort()},[]);function s(){n.current=!1,a(),t.stop()}let l=e.mode==="overflow";return r`<div class="glance-room" ref=${o}>
    ${t.on&&r`<${yn} view=${e} onClose=${s} />`}
    ${l?r`<${wn} view=${e} />`:!t.on&&r`<${vn} view=${e} />`}
  </div>`}var Zi=150;function Qi(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function ec(e,t){let[o,n]=_({pages:null,error:""});return C(()=>{let a=!0;async function s(){let c=[await ee("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await ee(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let l=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(l),o.pages?Zi:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var tc=({text:e,players:t,secret:o})=>r`<li class=${o?"log-secret":""}>
    ${e}
    ${o&&r`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,cr=({whose:e,path:t,query:o=""})=>r`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function kn({view:e}){let[t,o]=_(1),{pages:n,error:a}=ec(e,t),s=k(),l=Qi(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return r`<${y} title="Log" aside=${r`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${cr} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&r`<${cr} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&r`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&r`<p class="error" role="alert">${a}</p>`}
    ${n&&!l.length&&r`<p class="muted">Nothing has happened yet.</p>`}
    ${l.map(({moment:u,lines:m})=>r`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${m.map(tc)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&r`<${h} onClick=${c}>Show earlier<//>`}
      ${!i&&l.length>0&&r`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var oc=Object.entries(st),nc=Array.from({length:he},(e,t)=>[t,String(t)]),sc=e=>at[e].map(t=>[t,Yt(t)]);function Sn({view:e,send:t}){let[o,n]=_(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return r`<${y} title="Mode and scale">
    <${te} label="Mode" options=${oc} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&r`<${te} label="Scale" options=${sc(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&r`<${te} label="Set the dice, with no roll" options=${nc} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&r`<${pt} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}function Cn({view:e,send:t}){let[o,n]=en("note"),a=o??e.note,s=a!==e.note,l=({target:{value:c}})=>n(c===e.note?null:c);return r`<${y} title="For next time">
    <${E} onSubmit=${async()=>await t("set_note",{text:a})&&n(c=>c===a?null:c)}>
      <${w} label="Your note, which players never see">
        <textarea rows="3" ...${x("set_note","text")} value=${a} onInput=${l} />
      <//>
      <div class="row">
        <small class="grow" role="status">${s?"Not saved yet":a&&"Saved"}</small>
        <${h} type="submit" class=${s?"primary":""} disabled=${!s}>Save the note<//>
      </div>
    <//>
  <//>`}var ur={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},Tn={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},ac=[["stone","A stone"],["pour","A pour"]],rc={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},mr=e=>e==="resolve"||e==="stamina",dr=({kind:e,grams:t})=>`The sensor felt ${rc[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function En(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},l){return l==="resolve"?!o&&!n:l==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:l==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var pr=(e,t,o)=>e.glass_empty&&mr(t)&&ct(o),$r=(e,t)=>e&&(e.kind==="overflow"||e.kind==="removed"==(t==="reclaim"));function fr(e,t,o,n){let a=$r(n,o)?n.outcome:null;return a&&pr(t,o,a)?"exhausted":e.overflowed&&o==="stamina"&&!t.glass_empty?"overflowed":a}function hr(e,{player:t},o,n,a){let s={player:t,outcome:n,grams:$r(a,o)&&a.grams||null};return mr(o)?e("overflow_test",{...s,using:o}):e(o==="resist"?"resist":"reclaim_stone",s)}function lc({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,l=Gt(e,e.declared.player),i=Ys[s].filter(p=>!pr(l,s,p)),c=fr(e,l,s,t),u=n==="connected"?"The sensor is waiting.":"How did it go?",m=k();return C(()=>m.current.closest("section").scrollIntoView({block:"nearest"}),[]),r`<${y} class="throw" title=${ut(e,e.declared)}
    aside=${r`<${h} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${m} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?dr(t):u}
    </p>
    <div class="pairs outcomes">
      ${i.map(p=>r`<${h} class=${p===c?"primary":ct(p)?"passed":""}
        onClick=${()=>hr(a,l,s,p,t)}>
        ${p===c&&"Confirm: "}${lt[p]}
      <//>`)}
    </div>
  <//>`}function ic({game:e,suggestion:t,send:o}){let[n,a]=_(null),s=t.kind==="removed"?"removed":n??Tn[t.using]??"pour",l=(...c)=>(a(null),o(...c)),i=Object.keys(Tn).filter(c=>Tn[c]===s).flatMap(c=>e.players.filter(u=>En(e,u,c)).map(u=>({player:u,move:c})));return r`<${y} class="throw" title="${lt[s==="pour"&&e.overflowed?"overflowed":t.outcome]}?"
    aside=${r`<${h} onClick=${()=>l("ignore_weight")}>Ignore<//>`}>
    <p role="status">${dr(t)} ${i.length?"Whose was it?":"Nobody can make that move."}</p>
    ${s!=="removed"&&r`<${te} label="It was" options=${ac} value=${s} onChoose=${a} />`}
    <div class="pairs outcomes">
      ${i.map(({player:c,move:u})=>r`<${h} class="primary"
        onClick=${()=>hr(l,c,u,fr(e,c,u,t),t)}>
        ${ut(e,{player:c.player,move:u})}
      <//>`)}
    </div>
  <//>`}function cc({game:e,player:t,send:o}){let{name:n}=t,a=(s,l)=>r`<${h} class=${l} aria-label="${n}: ${ur[s]}"
    disabled=${!En(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${ur[s]}<//>`;return r`<li class="entrant">
    <p><b>${n}</b> <${ar} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>En(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function uc({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return r`<${y} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>r`<${cc} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&r`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>r`<${h} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${I} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function An({view:{overflow:e,sensed:t,news:o},send:n}){let a=k(null);async function s(l,i){a.current!==o.beat&&(a.current=o.beat,await n(l,i),a.current=null)}return e.declared?r`<${lc} game=${e} sensed=${t} send=${s} />`:r`${t.suggestion&&r`<${ic} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${uc} game=${e} send=${n} />`}var mc=x("start_overflow","players").max,On={players:3,stones:6,bet:4};function br(){let e=ae("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=x("Bowls",n).max,o=Object.keys(qt.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function Nn({view:{overflow:e},send:t}){let o=ae("deal"),n=e?.players.map(({name:$,dealt:f,bet:b})=>({name:$,dealt:f,lastBet:b})),[a,s]=pe("Overflow's players",null),l=a??n??Array.from({length:o?.players??On.players},()=>({})),i=l.map($=>{let f=$.stones??o?.stones??$.dealt??On.stones;return{name:$.name??"",stones:f,bet:$.bet??Math.min($.lastBet??On.bet,f||1)}}),[c,u]=pe("Overflow's variant",e?.variant??!1),m=($,f)=>({value:i[$][f],onInput:({target:{value:b}})=>s(v=>(v??l).map((T,g)=>g===$?{...T,[f]:b}:T))});async function p(){let $=i.map(({name:f,stones:b,bet:v},T)=>({player:`p${T+1}`,name:f.trim()||`Player ${T+1}`,stones:Number(b),bet:c?Number(v):null}));await t("start_overflow",{players:$,bowls:br()})&&re("deal",null)}let d=($,f,b,v)=>r`<${w} class="figure" label=${b}>
    <input type="number" inputmode="numeric" required ...${x("Entrant",f)} ...${v}
      aria-label="${b} of player ${$+1}" ...${m($,f)} />
  <//>`;return r`<${y} title=${e?"Play again":"Start a game"}>
    <${E} onSubmit=${p}>
      ${i.map(($,f)=>r`<div class="row fields">
        <${w} label="Player ${f+1}"><input maxlength=${F} placeholder="Name" autocomplete="off" ...${m(f,"name")} /><//>
        ${d(f,"stones","Stones")}${c&&d(f,"bet","Bet",{max:i[f].stones})}
        <${h} aria-label="Remove player ${f+1}" disabled=${i.length===1}
          onClick=${()=>s(l.filter((b,v)=>v!==f))}>×<//>
      </div>`)}
      <${W} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${c} onChange=${u} />
      <div class="row even">
        <${h} disabled=${i.length===mc} onClick=${()=>s([...l,{stones:l.at(-1).stones,dealt:l.at(-1).dealt}])}>Add a player<//>
        <${h} type="submit" class="primary">Start<//>
      </div>
      <small>${br()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var dc=5,pc=12,$c=()=>r`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Ye({count:e,kind:t="total",label:o}){let n=e>dc;return r`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},$c):r`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function _r({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return r`<span class="counter-boxes ${n>pc?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,l)=>r`<i class="counter-box ${l<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var fc={party:"The party's plot",antagonist:"An antagonist's bar"},gr="Hide its size from players";function hc({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,l]=_(1),i=[fc[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return r`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${_r} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&r`<div class="row even">
      <${X} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${X} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&r`<${X} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${Y} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${w} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>l(Number(c.value))}>
          ${[0,...ro(x("roll_fortune","dice").max)].map(c=>r`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${q} of=${n} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[Q("name","Name",a),j("marked","Marked",e.marked,x("edit_bar","marked")),j("size","Boxes",e.size,x("edit_bar","size")),le("size_hidden",gr,e.size_hidden)]}>
        <${I} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function vr({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=lo(e,"fortune");return r`<ul class="rows">
      ${o.map(s=>r`<${hc} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${io} latest=${a} />`}var yr=({send:e})=>r`<${Y} title="New plot or antagonist's bar">
  <${q} submit="Add the bar"
    onSave=${t=>e("add_bar",{bar:Ee(),...t})}
    fields=${[Q("name","Bar's name"),ce("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),j("size","Boxes",6,x("add_bar","size")),le("size_hidden",gr)]} />
<//>`;var wr=({send:e,answers:t,onSent:o,children:n})=>r`<${q} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:$e(),answers:t,...a});return s&&o?.(),s}}
  fields=${[Q("text","The break, broadly","",x("offer_break","text")),j("price","Price",1,x("offer_break","price")),j("bonus_dice","Bonus dice",0,x("offer_break","bonus_dice"))]}>${n}<//>`;function bc({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:l,send:i}){let c=ne(l,e),u=m=>async()=>(o||await i("drop_ask",{character:e||null,withdrawn:m}))&&s();return r`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${wr} send=${i} answers=${e} onSent=${s}>
      <${h} onClick=${u(!1)}>${o?"Close":"Turn down"}<//>
      ${!o&&r`<${h} onClick=${u(!0)}>Withdrawn<//>`}
    <//>
  </div>`}function xr({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,l=ve(Object.entries(o),([i])=>i,"requests");return r`
    ${l.map(i=>r`<${bc} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>r`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${Qo(u.bonus_dice)})`}</p>
        <div class="row even">
          <${h} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${h} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&r`<${h} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${Qo(s)}<//>`}`}var kr=({view:e,send:t})=>r`<${Y} title="Lucky break">
  <${wr} send=${t} />
  <${q} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[ce("character","Or, who asks",[["","The party"],...ao(e).map(o=>[o.character,o.name])]),Q("text","For what","",{wide:!1,required:!1,...x("ask_break","text")})]} />
<//>`;function Sr({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:l,extra:i,...c}){let u=[...e.activities.filter(p=>c[`do ${p}`]),...i?[i]:[]];if(!u.length)return void B("Tick at least one activity.");let m=o.map(p=>p.bar).filter(p=>c[`bar ${p}`]);return t("take_interlude",{safe:a,coin:s,earn_back:l,activities:u,advance:m})}return r`<${Y} title="Interlude">
    <${q} submit="Take it for 1" onSave=${n} fields=${[le("safe","There is shelter for several hours",!0),le("coin","Coin buys more activities"),...o.map(a=>le(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&le("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>le(`do ${a}`,`On offer: ${a}`,!0)),Q("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function Cr({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(l,i,c){function u({target:m}){t("pick_activity",{...c,activity:m.value}),m.value=i}return r`<${w} label=${l}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(m=>r`<option value=${m}>${m}</option>`)}
      </select>
    <//>`}return r`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${ao(e).map(({character:l,name:i})=>{let{activity:c,for_coin:u=[]}=a[l]??{};return r`<div key=${l} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:l})}
          ${n&&c&&s(`${i} buys another`,"",{character:l,coin:!0})}
        </div>
        ${u.length>0&&r`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${h} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var Tr=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>r`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${X} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),Er=({view:{party:{artefacts:e}},send:t})=>r`<${Y} title="Artefacts">
  <${q} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:Ee(),...o})}
    fields=${[Q("name","Artefact's name"),j("most","Most charges",3,x("add_artefact","most")),j("charges","Charges now","",x("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>r`<${I} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function Mn(e){let{view:{party:t},send:o}=e;return r`<${y} title="Party Tension" class="economy"
    aside=${r`<${Ye} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>r`<${h} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${xr} ...${e} />
    ${t.interlude&&r`<${Cr} ...${e} />`}
    <${vr} ...${e} />
    <${Tr} ...${e} />
    <div>
      <${kr} ...${e} />
      ${!t.interlude&&r`<${Sr} ...${e} />`}
      <${yr} ...${e} />
      <${Er} ...${e} />
      <${Y} title="Gain for another reason">
        <${q} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[Q("reason","Reason","",{...x("gain_tension","reason"),required:!1}),j("amount","Tension gained",1,x("gain_tension","amount"))]} />
      <//>
      <${Y} title="Count, reasons and activities">
        <${q} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[mn("reasons","Reasons, one a line",t.reasons),mn("activities","Usual activities, one a line",t.activities),j("tension","The party has",t.tension,x("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var _c=x("pass_time","minutes").max;function gc({held:e,send:t}){let{values:o,bind:n}=P({count:2}),a=Number(o.count),s=l=>i=>i.target.form.reportValidity()&&t(l,{count:a});return r`<${E} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${w} label="How many dice">
      <input type="number" inputmode="numeric" required ...${x("add","count")} ...${n("count")} />
    <//>
    <${h} type="submit" disabled=${e}>Add ${Z(a)}<//>
    <${h} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${Z(a)} and roll">and roll<//>
  <//>`}function vc(e,t){let o=Wt[t],n=Math.ceil(e%(he*o)/o);return[e>=he*o&&"one roll",n>0&&Z(n)].filter(Boolean).join(", ")}function yc({scale:e,held:t,send:o}){let{values:n,bind:a}=P({amount:30,unit:"minutes"}),s=ie[n.unit],l=n.amount*s;return r`<${E} class="row fields" onSubmit=${()=>o("pass_time",{minutes:l})}>
    <${w} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(_c/s)} ...${a("amount")} />
    <//>
    <${w} label="Counted in">
      <select ...${a("unit")}>${Object.keys(ie).map(i=>r`<option>${i}</option>`)}</select>
    <//>
    <${ye} type="submit" disabled=${t} caption=${vc(l,e)}>Pass<//>
  <//>`}function wc({scale:e,held:t,send:o}){let{values:n,bind:a}=P({count:3}),s=Number(n.count);return r`<${E} class="row fields" onSubmit=${()=>o("pass_days",{count:s})}>
    <${w} label="How many days">
      <input type="number" inputmode="numeric" required ...${x("pass_days","count")} ...${a("count")} />
    <//>
    <${ye} type="submit" disabled=${t} caption=${e==="days"?Z(s):`${D(s,"roll")}, one a day`}>
      Pass ${D(s,"day")}
    <//>
  <//>`}function Rn({view:e,send:t}){let{scale:o}=e,n=e.paused||!!e.awaiting,a={scale:o,held:n,send:t};return r`<${y} title="Time passes" class="scene" aside=${e.mode==="clock"&&r`<small>${e.moment}</small>`}>
    ${o&&r`<div class="row taps">
      ${o==="daily"&&r`<${ye} disabled=${n} caption=${Z(he-e.dice)} onClick=${()=>t("until_dawn")}>Until Dawn<//>`}
      ${js[o].map(({name:s,minutes:l,cost:i})=>r`<${ye} key=${s} disabled=${n} caption=${i}
          onClick=${()=>t("pass_time",{minutes:l})}>${s}<//>`)}
    </div>`}
    <div hidden=${!Hs.includes(o)}><${wc} ...${a} /></div>
    <div hidden=${e.mode!=="time"}><${yc} ...${a} /></div>
    <${gc} ...${a} />
  <//>`}var Ar=20,Nr=({headline:e,cause:t,when:o})=>e||`${t}, ${o}`,Or=({roll:e,cause:t,when:o})=>JSON.stringify([e.faces,t,o]);function xc(e,t){let[o]=pe(`Complication ${e.id}, last seen`,{item:e}),n=k(!1);return n.current=!t&&Or(e)===Or(o.item)&&(n.current||e.text===o.item.text),n.current&&(o.item=e),n.current}function kc({item:e,gone:t,close:o,send:n}){let a=xc(e,t),{values:s,bind:l}=P({text:e.text,headline:_o(e)},`Complication ${e.id}`);return r`<${E} onSubmit=${async()=>await n("edit_complication",{id:e.id,...s})&&o()}>
    <${w} label="Headline">
      <input placeholder="The opening words" ...${x("edit_complication","headline")} ...${l("headline")} />
    <//>
    <${w} label="What goes wrong">
      <textarea ref=${Ce()} rows="4" ...${x("edit_complication","text")} ...${l("text")} />
    <//>
    ${t&&r`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    ${!t&&!a&&r`<p class="error">The one you were editing is no longer pending. Cancel, to see the hit that has its place.</p>`}
    <div class="row even">
      <${h} onClick=${o}>Cancel<//>
      <${h} type="submit" class="primary" disabled=${!a}>Save<//>
    </div>
  <//>`}function Sc({item:e,others:t,send:o}){let[n,a]=_(null),s=t.find(({id:l})=>l===n)??t[0];return r`<div class="row fields">
    <${w} label="Merge with">
      <select value=${s.id} onChange=${l=>a(Number(l.target.value))}>
        ${t.map(l=>r`<option value=${l.id}>${Nr(l)}</option>`)}
      </select>
    <//>
    <${h} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function Cc({item:e,edit:t,view:o,send:n}){let[a,s]=_(!1),[l,i]=_(null),{id:c}=e,u=o.pending.filter(m=>m.id!==c);return r`<div class="row even">
      <${h} class="primary" onClick=${()=>n("reveal",{id:c})}>Reveal<//>
      <${h} disabled=${!e.text} onClick=${()=>n("reveal",{id:c,with_text:!0})}>Reveal with text<//>
      <${h} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&r`<div class="row even">
        <${h} onClick=${t}>Edit<//>
        <${h} class="danger" onClick=${()=>n("dismiss",{id:c})}>Dismiss<//>
      </div>
      <${bo} library=${o.library} label="Table to draw again from" none="The table in use" chosen=${l}
        onChoose=${i} action="Draw again" onAction=${m=>n("draw_again",{id:c,table:m})} />
      ${u.length>0&&r`<${Sc} item=${e} others=${u} send=${n} />`}
      <p class="row"><${He} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}var Tc=({item:e})=>r`<p class="cause">${e.tier&&r`<b class="tier">${e.tier}</b> `}<small>${e.cause} · ${e.when}</small></p>`,Ec=({item:e})=>r`<div class="revealed" role="group" aria-label="Last revealed">
  <small>Last revealed</small>
  <${go} item=${e} blank="It had no text." />
</div>`,Ac=({item:e,send:t})=>r`<div class="row fields dismissed">
  <small class="grow">Dismissed: ${Nr(e)}</small>
  <${h} onClick=${()=>t("bring_back")}>Bring back<//>
</div>`;function Oc(e){let{item:t,editing:o}=e;return r`<li class="complication stack ${t.overdue?"overdue":""}">
    ${!o&&r`<${go} item=${t} blank="Nothing drawn. Make one up." />`}
    <${Tc} item=${t} />
    ${t.overdue&&r`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?kc:Cc} ...${e} />
  </li>`}function Eo({view:e,send:t}){let o=ve(e.pending,c=>c.id,"Complications"),[n,a]=_(Ar),s=e.pending.length,l=e.last_revealed&&r`<${Ec} item=${e.last_revealed} />`,i=e.kept_news.some(({news:c})=>c.kind==="reveal");return r`<${y} class="pending" title="Complications"
    aside=${r`<span role="status">${s>0&&r`<b class="badge">${s} pending</b>`}</span>`}>
    ${i&&l}
    ${o.length===0?r`<p class="muted">None pending.${!l&&" When a roll shows a 1, it waits here until you reveal it."}</p>`:r`<ul class="rows">
          ${o.filter((c,u)=>u<n||c.editing).map(c=>r`<${Oc} ...${c} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&r`<${h} onClick=${()=>a(n+Ar)}>Show more<//>`}
    ${e.dismissed&&r`<${Ac} item=${e.dismissed} send=${t} />`}
    ${!i&&l}
  <//>`}var kt={...Object.fromEntries([...at.clock].reverse().map(e=>[e,`${Yt(e)} clock`])),pool:st.pool,...Object.fromEntries(at.time.map(e=>[e,`${st.time}, ${e}`]))},Ao=e=>e.scale??(e.mode==="pool"?"pool":null);function Ln({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let l=a&&r`<span class="error">Its table was deleted. Choose another.</span>`;return r`<${w} label=${e} hint=${l}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&r`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>r`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}var Mr=e=>r`<${w} label="Tied to">
  <select ...${e}>
    <option value="">Any clock</option>
    ${Object.entries(kt).map(([t,o])=>r`<option value=${t}>${o}</option>`)}
  </select>
<//>`;function Nc({name:e,place:t,title:o,send:n}){let a=k();function s(){let[i,c]=[...a.current.querySelectorAll("select")].map(u=>u.value||null);return n("save_place",{name:e,table:i,scale:c})}let l=async({target:i})=>await s()||(i.value=t.scale??"");return r`<li>
    <div class="row fields" role="group" aria-label=${e} ref=${a}>
      <${Ln} label=${e} title=${o} table=${t.table} onChoose=${s} />
      <${Mr} value=${t.scale??""} onChange=${l} />
      <${I} label="✕" aria-label=${`Remove ${e}`} question=${`Remove the place ${e}?`}
        yes="Remove" onConfirm=${()=>n("remove_place",{name:e})} />
    </div>
  </li>`}function Mc({view:e,send:t,title:o}){let n=P({name:"",table:e.library[0].table,scale:Ao(e)??""},"new place");async function a(){let{table:s,scale:l}=n.values,i=n.values.name.trim();if(Object.hasOwn(e.places,i))return B(`${i} is a place already. Choose another name.`);await t("save_place",{name:i,table:s||null,scale:l||null})&&n.forget()}return r`<${E} aria-label="Add a place" onSubmit=${a}>
    <${w} label="New place"><input required maxlength=${F} ...${n.bind("name")} /><//>
    <div class="pairs">
      <${Ln} label="Its table" title=${o} table=${n.values.table} onChoose=${s=>n.set("table",s??"")} />
      <${Mr} ...${n.bind("scale")} />
    </div>
    <button class="button">Add place</button>
  <//>`}function Rc(e,t){return t.has(e)?r`A hit now draws from <b>${t.get(e)}</b>.`:e?r`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function Pn({view:e,send:t}){let o=be(e.library),n=Object.entries(e.places),a=Object.entries({...rt,...e.places}).filter(([,l])=>!l.scale||l.scale===Ao(e));async function s({target:l}){await t("set_place",{name:l.value||null})||(l.value=e.place??"")}return r`<${y} title="Places">
      <${w} label="Where the party is">
        <select value=${e.place??""} onChange=${s}>
          <option value="">No named place</option>
          ${a.map(([l])=>r`<option key=${l} value=${l}>${l}</option>`)}
        </select>
      <//>
      <p role="status">${Rc(e.table,o)}</p>
      ${n.length>0&&r`<ul class="rows">
        ${n.map(([l,i])=>r`<${Nc} key=${l} ...${{name:l,place:i,title:o,send:t}} />`)}
      </ul>`}
      <${Mc} view=${e} send=${t} title=${o} />
    <//>
    <${y} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(kt).map(([l,i])=>r`<${Ln} label=${i} title=${o}
          table=${e.scale_tables[l]} onChoose=${c=>t("choose_table",{scale:l,table:c})} />`)}
      </div>
    <//>`}var ze=340,Lc=190,Pc=26;function Rr({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((ze-20)/(2*n),Lc/a),l=$=>ze/2+$*s,i=$=>8+(a-$)*s,c=($,f,b)=>{let v=T=>$.map((g,S)=>`${l(T*g)},${i(b+f*S/($.length-1))}`);return[...v(-1).reverse(),...v(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),m=c(e.boat,e.boat_height,e.boat_bottom),p=o?"afloat":e.swamped?"under water":"on the bottom",d=i(0)+14;return r`<svg class="plan-drawing" viewBox="0 0 ${ze} ${d+Pc-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${p}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${ze} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${ze}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${m} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${l(-n)} ${i(t)}H${l(n)}" />
    <path class="plan-rule" d="M${l(-n)} ${d-4}v8m0-4H${l(n)}m0-4v8" />
    <text x="10" y=${d+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${ze-10} y=${d+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var Ic=[["metric","Metric"],["inches","Inches"]],Bc={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},In={...Xs,stones:"",units:"metric"};function Fc(){let e=ae("planner");return Object.fromEntries(Object.entries(In).map(([t,o])=>[t,e?.[t]??o]))}var Lr=e=>({...e,players:Number(e.players||In.players),resolve:Number(e.resolve||In.resolve),stones:e.stones===""?null:Number(e.stones)});function Dc({values:e,set:t}){let o=l=>({value:e[l],onInput:({target:i})=>t({[l]:i.value})}),n=(l,i,c)=>r`<${w} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${Bc[e.units][l]}
      ...${c} ...${o(l)} />
  <//>`,a=(l,i,{min:c,max:u},m)=>n(l,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:m}),s=(l,i)=>r`<${w} label=${i}>
    <select ...${o(l)}>${Js.map(c=>r`<option>${c}</option>`)}</select>
  <//>`;return r`
    <${te} label="Units" options=${Ic} value=${e.units} onChoose=${l=>t({units:l})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...x("start_overflow","players")})}
          ${a("stones","Stones each",x("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${W} label="Salt water" on=${e.salt} onChange=${l=>t({salt:l})} />
        <${W} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${l=>t({aground_sinks:l})} />
      </div>
    </details>`}function Bn({view:e,send:t}){let[o,n]=_(Fc),[a,s]=_({}),l=k();C(()=>{re("planner",o)},[o]);async function i(f){n(l.current=f);let b=await G("/api/gm/overflow/plan",Lr(f)).then(v=>({plan:v,asked:f}),({message:v})=>({error:v}));l.current===f&&s(b)}let{plan:c,error:u,asked:m}=a,p=m!==o;function d(){let{fill:f,stone:b,pour:v,salt:T}=c.change;return i({...o,fill:f,stone:b,pour:v,salt:T,stones:"",glass:""})}async function $(){let f=re("bowls",c.bowls);re("deal",{players:Lr(m).players,stones:c.stones_each}),e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&B("The gauges now count against these bowls."):B(f?"The next game will use these bowls and stones.":"This browser stores nothing. Start the game, then press again.")}return r`<${y} title="Planner">
    <${E} onSubmit=${()=>i(o)}>
      <${Dc} values=${o} set=${f=>n(b=>({...b,...f}))} />
      <${h} type="submit" class=${p?"primary":""}>Work it out<//>
    <//>
    ${u&&r`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&r`${p&&r`<p class="muted">This is the plan from before your changes.</p>`}
        <${Rr} plan=${c} />
        <dl>${c.facts.map(([f,b])=>r`<div><dt>${f}</dt><dd>${b}</dd></div>`)}</dl>
        ${c.advice.map(f=>r`<p class="plan-advice">${f}</p>`)}
        <div class="row even">
          ${c.change&&r`<${h} disabled=${p} onClick=${d}>Try the advice<//>`}
          ${c.bowls&&r`<${h} class="primary" disabled=${p} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var Uc={dice:"die",minutes:"minute",hours:"hour",days:"day",weeks:"week"},Wc={name:"",amount:1,unit:"hours",light:!1};function Pr({item:e,gone:t,close:o,send:n}){let{values:a,bind:s,set:l}=P(e,`preset ${e.preset}`),i=()=>({preset:e.preset,name:a.name.trim(),light:a.light,...yt(a)}),c=async()=>await n("remove_preset",{preset:e.preset})&&o();return r`<${E} aria-label=${e.name?`Edit the preset ${e.name}`:"New preset"}
    onSubmit=${async()=>await n("save_preset",i())&&o()}>
    <${vt} bind=${s} label="Preset's name" focus=${Ce()} />
    <${W} label="A light" on=${a.light} onChange=${u=>l("light",u)} />
    <div class="row even">
      ${!t&&r`<${h} class="danger" onClick=${c}>Remove<//>`}
      <${h} onClick=${o}>Cancel<//><${h} type="submit" class="primary">Save<//>
    </div>
  <//>`}var jc=({item:e,edit:t})=>r`<div class="row">
  <p class="grow"><${hn} item=${e} /> <small>${D(e.amount,Uc[e.unit],e.unit)}</small></p>
  <${h} aria-label="Edit the preset ${e.name}" onClick=${t}>Edit<//>
</div>`;function Fn({view:e,send:t}){let o=Object.entries(e.presets).map(([i,c])=>({preset:i,...c})),n=ve(o,i=>i.preset,"presets"),[a,s]=pe("new preset",null),l=()=>s({...Wc,preset:`p${$e().slice(0,8)}`});return r`<${y} title="Presets">
    <small>Each starts in one tap on Play. The first heads the box's scene list.</small>
    ${n.length>0&&r`<ul class="rows">
      ${n.map(i=>r`<li key=${i.key}><${i.editing?Pr:jc} ...${i} send=${t} /></li>`)}
    </ul>`}
    ${a?r`<${Pr} item=${a} gone close=${()=>s(null)} send=${t} />`:r`<${h} onClick=${l}>Add a preset<//>`}
  <//>`}var Hc=3,Dn=e=>x("spend_points",e),Un=e=>r`<span class="captioned"><${Ye} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function qc({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,l=Object.keys(e.special).filter(p=>e.special[p]).map(p=>[p,p]),i=t.map(p=>[p.group,p.name]),{least_per_move:c,most_per_move:u}=o,m=p=>d=>n(p,{character:s,...d});return r`<${Y} title="More for ${e.name}">
    <${q} of=${s} submit="Ready these" onSave=${m("ready_points")} fields=${[j("amount","Points to ready",c,{min:c,max:u}),i.length&&ce("group","Into",[["","Their own pool"],...i]),Q("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${q} of=${s} submit="Spend these" onSave=${p=>a({character:s,...p})} fields=${[j("own","Own points",0,Dn("own"),{wide:!0}),...i.length?[j("shared","Group points",0,Dn("shared")),ce("group","From",i)]:[],...l.length?[j("special","Specialised points",0,Dn("special")),ce("purpose","For",[["","No purpose"],...l])]:[],le("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${q} of=${s} submit="Award experience" onSave=${m("award_experience")}
      fields=${[j("amount","Experience earned",1,x("award_experience","amount"))]} />
    <${q} of=${s} submit="Ready experience" onSave=${m("ready_experience")} fields=${[Q("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),j("amount","Experience to ready",1,x("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([p,d])=>r`<${q} of=${s} key=${p} submit="Spend on ${p}"
        fields=${[j("amount",`${p}: ${d} readied`,d,{min:1,max:d})]}
        onSave=${({amount:$})=>m("spend_experience")({aspect:p,amount:$})} />`)}
  <//>`}function Ir({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:l,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),m=Object.entries(e.special).filter(([,$])=>$),p=($,f)=>r`<${X} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...f})} />`,d=($,f)=>r`<${X} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...f})} />`;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&r`<small>Hidden from players</small>`}</h3>
      <${Un} kind="total" label="Total" count=${e.points} />
      <${Un} kind="ready" label="Ready" count=${e.ready} />
      ${m.map(([$,f])=>r`<${Un} kind="ready" label=${$} count=${f} />`)}
    </div>
    ${l>0&&r`<div class="row">
      ${p("Ready")}
      ${u.map($=>p(`Ready in ${$.name}`,{group:$.group}))}
      ${m.map(([$])=>p(`Ready for ${$}`,{purpose:$}))}
      ${ro(Math.min(e.ready,i.spend_cap,Hc)).map($=>d(`Spend ${$}`,{own:$}))}
      ${m.map(([$])=>d(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${qc} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var Gc=Ht.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function Kc({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,l=ne(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),m=u.filter($=>!c[$]),p=($,f)=>n("consent",{group:s,character:$,spender:t,given:f,amount:i}),d=$=>n("ask_consent",{group:s,character:t,amount:$});return r`<div class="stack waiting" role="group" aria-label="${l}'s request">
    <div class="row">
      <b class="grow">${l} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&r`<${X} of=${l} label="One more" onClick=${()=>d(i+1)} />`}
      <${X} of=${l} label="Withdraw" onClick=${()=>d(0)} />
    </div>
    ${u.map($=>r`<div class="row">
        <span class="grow">${ne(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([f,b])=>r`<${X} of=${ne(o,$)} label=${f}
            aria-pressed=${c[$]===b} onClick=${()=>p($,b)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&r`<${X} of=${l} label="All agree" disabled=${!m.length}
        onClick=${()=>m.forEach($=>p($,!0))} />`}
      <${X} of=${l} label="Spend ${i} from ${e.name}" class="primary" disabled=${m.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function Br({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(l=>ne(t,l)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Ye} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(l=>e.ready&&!e.asks[l]).map(l=>r`<${X} of=${s} label="${ne(t,l)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:l})} />`)}
    </div>
    ${Object.keys(e.asks).map(l=>r`<${Kc} key=${l} pool=${e} spender=${l} view=${t} send=${o} spend=${n} />`)}
    <${Y} title="More for ${s}">
      <${I} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function Fr({view:e,send:t}){function o({name:n,lasts:a,...s}){let l=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return l.length?t("add_group_pool",{group:Ee(),name:n,lasts:a,members:l}):void B("Tick at least one member.")}return r`<${Y} title="New group pool">
    <${q} submit="Open the pool" onSave=${o} fields=${[Q("name","Pool's name","",{wide:!1}),ce("lasts","Lasts for",Gc),...e.characters.map(n=>le(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var Vc=Ht.filter(e=>e!=="conflict"),Yc={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function Wn({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=lo(e,"spend");async function l(c){let u=await t("spend_points",c),m=u?.rolls[0];if(m&&!e.characters.find(p=>p.character===c.character).shown){let p=m.faces.reduce((d,$)=>d+$);s({roll:m,text:`${ne(e,c.character)}, unseen: +${p}`})}return u}let i={view:e,send:t,spend:l};return r`<${y} title="Ready Pools" class="economy" aside=${o>0&&r`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?r`<${h} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${I} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:r`<${h} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&r`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>r`<${Ir} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>r`<${Br} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${io} latest=${a} />
    <div>
      <${Fr} view=${e} send=${t} />
      <${Y} title="End a scene, subplot or adventure">
        <div class="row even">
          ${Vc.map(c=>r`<${I} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${Y} title="Limits">
        <${q} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(Yc).map(([c,u])=>j(c,u,n[c],x("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var Dr=Object.keys(Jo),zc={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","A sixth die clears the pool: all six are rolled, and it empties.","Our house rule: Clear does the same with fewer dice, to end a stretch early."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch. The last three Watches' names are ours too."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off an effect. Our house rule: one may count dice instead, and each die takes its own time off.","Our house rules: both roll in the open. A change to a larger scale clears too, and no change of scale moves the day or the hour."]};function jn(){return r`<${y} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${Dr.map(e=>r`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${Dr.map(e=>r`<td>${Jo[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(zc).map(([e,t],o)=>r`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>r`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var Oo=30,Jc=3,Xc=12,[Zc,Hn,St,Ct,Qc,qn]=[340,190,38,334,34,170];function eu(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,l)=>(a+l)*n)}function Ur({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function Wr({points:e,marks:t,empty:o,stale:n}){if(!e.length)return r`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),l=e.filter(([g])=>g>=a-Oo),i=l.map(([,g])=>g),[c,u]=[Math.min(...i),Math.max(...i)],m=Math.max(u-c,Xc)*.56,[p,d]=[(c+u)/2-m,(c+u)/2+m],$=g=>Math.max(St,Ct-(a-g)/Oo*(Ct-St)),f=g=>qn-(g-p)/(d-p)*(qn-Qc),b=l.map(([g,S],N)=>`${N&&g-l[N-1][0]<Jc?"L":"M"}${$(g).toFixed(1)} ${f(S).toFixed(1)}`),v=t.filter(g=>g.end_s>=a-Oo),T=[`The weight is ${s.toFixed(0)} g`,...v.map(Ur)].join("; ");return r`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${Zc} ${Hn}" role="img" aria-label=${T}>
    ${eu(p,d).map(g=>r`<path class="grid" d="M${St} ${f(g)}H${Ct}" />
        <text x=${St-4} y=${f(g)+3} text-anchor="end">${g} g</text>`)}
    ${v.map(g=>{let[S,N]=[$(g.start_s),12+t.indexOf(g)%2*13];return r`<g class="mark ${g.kind}">
        <rect x=${S} y=${N+4} width=${Math.max($(g.end_s)-S,2)} height=${qn-N-4} />
        <text x=${Math.min(S,Ct-38)} y=${N} text-anchor="middle">${Ur(g)}</text>
      </g>`})}
    <path class="weight" d=${b.join("")} />
    <text x=${St} y=${Hn-6}>${Oo} s ago</text>
    <text x=${Ct} y=${Hn-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var Gn="/api/gm/traces";function jr({recording:e,note:t,send:o}){let[n,a]=_(null);C(()=>{ee(Gn).then(a,()=>{})},[e]);let s=i=>Se(`${Gn}/${i}`).then(a,c=>B(c.message)),l=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return r`<${W} label="Record a trace" hint=${l} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&r`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&r`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>r`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${Gn}/${i}" download aria-label="Download ${i}">Download</a>
          <${I} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var tu={off:"Off",searching:"Searching",connected:"Connected"},Hr={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},ou={points:[],marks:[],diagnostic:{}},nu=.5;function su(e){let[t,o]=_(ou);return C(()=>{let n=null,a=!1,s=({since_s:c,points:u,...m})=>o(p=>{let d=u[0]?.[0]??1/0,$=c===null?[]:p.points.filter(([f])=>f>=c&&f<d);return{...m,points:[...$,...u]}});function l(){a&&!document.hidden?n??=ft("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,l()});return i.observe(e.current),document.addEventListener("visibilitychange",l),()=>{i.disconnect(),document.removeEventListener("visibilitychange",l),n?.close()}},[]),t}function au({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>nu?"may miss small stones":"quiet",l=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:l,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return r`<dl class="sensor-facts">
    ${Object.entries(u).map(([m,[p,d]])=>r`<div><dt>${m}</dt><dd>${p}${d&&r`<small>${d}</small>`}</dd></div>`)}
  </dl>`}function ru({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=P({grams:500});if(!e)return r`<${E} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${w} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${x("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${h} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:l}=e,i=c=>()=>o("calibrate",{action:c});return r`<div class="sensor-guide stack">
    ${Hr[s]&&r`<small>Calibration, step ${Hr[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${l}</p>
    <div class="row even">
      ${s!=="done"&&r`<${h} onClick=${i("cancel")}>Cancel<//>`}
      <${h} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function Kn({view:{sensed:e},send:t}){let o=k(),{points:n,marks:a,diagnostic:s}=su(o),l=e.link==="connected",i=r`<span class="sensor-link ${e.link}">${tu[e.link]}</span>`,c=l&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return r`<${y} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&r`<p class="muted">${s.why}</p>`}
      ${e.trouble&&r`<p class="error" role="alert">${e.trouble}</p>`}
      <${Wr} points=${n} marks=${a} empty=${c} stale=${!l} />
      ${l&&r`<${au} sensed=${e} ...${s} />`}
      <${ru} sensed=${e} send=${t} />
      <${jr} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var lu=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],iu=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function Vn({view:e,send:t}){return r`<${y} title="House rules">
    <${te} label="Real dice" options=${lu} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${iu.map(([o,n,a])=>r`<${W} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${W} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${W} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var qr=x("Row","low"),Mo=x("RandomTable","rows").max,Ie=Object.keys(Ue),Je=(e,t)=>Vs[e.tiers][t]??"",cu=e=>/^-?\d+$/.test(e)&&e>=qr.min&&e<=qr.max,uu=e=>Ie.find(t=>Ue[t].includes(Number(e))),No=(e,t=null)=>({text:"",headline:"",low:String(e),high:"",tier:t});function Tt(e){let t=e==="simple"?Ie.map(o=>No("",o)):Object.values(Ue).flat().sort((o,n)=>o-n).map(o=>No(o));return{name:"",formula:Le[0],kind:e,tiers:"severity",rows:t}}function Xe(e){let t=({text:o,headline:n,low:a,high:s,tier:l})=>e.kind==="simple"?{text:o,headline:n,tier:l,low:"",high:""}:{text:o,headline:n,tier:null,low:String(a),high:s===a?"":String(s)};return{...e,rows:e.rows.map(t)}}var Yn=e=>!!(e.text||e.headline),Ze=({draft:e,edits:t=0},o)=>({draft:{...e,...o},edited:!0,edits:t+1});function Qe(e){let t=e.rows.map(({text:o,headline:n,low:a,high:s,tier:l},i)=>{if(e.kind==="simple")return{text:o,headline:n,tier:l};let c=[a,s||a];if(!c.every(cu))throw new Error(`Row ${i+1} needs a whole number, up to a million, as its total.`);return{text:o,headline:n,low:Number(c[0]),high:Number(c[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function Gr(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??uu(s.low)??Ie[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(Ie.map(a=>[a,0])),n=a=>String(Ue[a][o[a]++%Ue[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function Ro({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?No("",o.tier):No(Number(o.high||o.low)+1)}var Kr=({follows:e,draft:t})=>!!e&&!t.rows.some(Yn),Vr=(e,t)=>({...Ze(e,{formula:t}),unfitted:e.unfitted||Kr(e)});function Yr(e,t){let{draft:o,follows:n}=e;if(!Kr(e))return{...Ze(e,Gr(o,t)),follows:n&&t,unfitted:!1};let{formula:a,rows:s}=Tt(t),l=t==="simple"&&!Le.includes(o.formula)?a:o.formula;return{...Ze(e,{kind:t,rows:s,formula:l}),follows:t,unfitted:t!=="simple",page:0}}function mu({draft:e,follows:t},o){let n=t==="simple"&&Le.includes(o.formula);if(n&&e.kind==="simple")return e;let{kind:a,rows:s}=n?Tt("simple"):Xe(o),l=s.length;for(let[i,c]of e.rows.entries()){if(!Yn(c))continue;let{text:u,headline:m}=c;i<l?s[i]={...s[i],text:u,headline:m}:s.push({...Ro({kind:a,rows:s}),text:u,headline:m})}return{...e,kind:a,rows:s}}async function Et({current:e,update:t}){let{unfitted:o,draft:{formula:n}}=e();if(!o)return;let a=await G(`${ue}/blank`,JSON.stringify({formula:n})),s=l=>l.unfitted&&l.draft.formula===n;t(l=>s(l)&&{draft:mu(l,a),unfitted:!1,page:0,removed:null})}function zr(e){let{unfitted:t,draft:{formula:o}}=e.workspace,[n,a]=_();return C(()=>{let l=t&&setTimeout(()=>Et(e).then(()=>a(),({message:i})=>a({formula:o,message:i})),uo);return()=>clearTimeout(l)},[t,o]),n?.formula===o?n.message:void 0}var Jr=x("Row","text"),du=5,pu=/\[\[([^[\]\n]*)$/,$u=/^[^[\]\n]*\]\]/,Xr=e=>e.preventDefault();function fu({id:e,names:t,more:o,marked:n,onPick:a}){let s=k();return C(()=>[s.current,document.activeElement].forEach(l=>l.scrollIntoView({block:"nearest"})),[]),r`<div ref=${s} id=${e} class="tables-names" role="listbox" aria-label="Tables to link to" onMouseDown=${Xr}>
      ${t.map((l,i)=>r`<button type="button" role="option" tabindex="-1" id=${`${e}-${i}`} aria-selected=${i===n}
          onClick=${()=>a(l)}>${l}</button>`)}
    </div>
    ${o>0&&r`<small>Type on to find ${o} more.</small>`}`}function Zr({number:e,text:t,links:o,inHand:n,onText:a,onFocus:s,onNext:l}){let i=k(),c=ke(),[u,m]=_(null),p=u?fo(o.names,u.letters):[],d=p.slice(0,du),$=d.length>0,f=$?u.marked%d.length:0,b=o.brokenIn(t),v=({value:A,selectionEnd:M})=>pu.exec(A.slice(0,M));function T(){let A=v(i.current);m(A&&{letters:A[1],marked:0}),a(i.current.value)}function g(A,M,V=M){if(t.length-(V-M)+A.length>Jr.maxlength)return B("That row is full. Shorten it first.");i.current.focus(),i.current.setRangeText(A,M,V,"end"),T()}function S(A){let M=i.current.selectionEnd,V=$u.exec(t.slice(M))?.[0]??"";g(_t(A),v(i.current)?.index??M,M+V.length)}let N=(A,M)=>g(/\S/.test(t[M-1]??"")?` ${A}`:A,M);function R(){let A=document.activeElement===i.current?i.current.selectionEnd:t.length;t.slice(0,A).endsWith("[[")?g("",A):N("[[",A)}function K(){if(!o.own)return B("Name the table first. It rolls twice by linking to itself.");N(`Roll twice: ${_t(o.own)}; ${_t(o.own)}`,t.length)}function O(A){let M=oe=>()=>m({...u,marked:f+d.length+oe}),V={ArrowDown:M(1),ArrowUp:M(-1),Escape:()=>m(null)},me=$?()=>S(d[f]):l,Fe=mo(A)?me:$&&!A.isComposing&&V[A.key];Fe&&(A.preventDefault(),Fe())}let J=()=>u&&v(i.current)?.[1]!==u.letters&&m(null);return r`<textarea ref=${i} rows="2" ...${Jr} aria-label=${`Row ${e} text`} enterkeyhint="next"
      placeholder=${`Row ${e}: what goes wrong?`} value=${t} aria-autocomplete="list"
      aria-controls=${$?c:void 0} aria-activedescendant=${$?`${c}-${f}`:void 0}
      aria-invalid=${b.length>0} aria-describedby=${b.length>0?`${c}-broken`:void 0}
      onInput=${T} onKeyDown=${O} onKeyUp=${J} onClick=${J} onFocus=${s} onBlur=${()=>m(null)} />
    ${b.length>0&&r`<small id=${`${c}-broken`} class="error">No table is called “${b.join("\u201D or \u201C")}”.</small>`}
    ${$&&r`<${fu} id=${c} names=${d} more=${p.length-d.length} marked=${f} onPick=${S} />`}
    ${n&&r`<span class="spoken" aria-live="polite">${$&&`${D(p.length,"table")} to link to`}</span>
      <div class="row tables-tools" onMouseDown=${Xr}>
        <${h} onClick=${R}>Link a table<//>
        <${h} onClick=${K}>Roll twice<//>
      </div>`}`}var Po=25,Lo=e=>Math.floor(e/Po);function hu(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function bu({draft:e,at:t,found:o,fixed:n,headlines:a,entry:s,onChange:l,onTotals:i,onRemove:c}){let u=e.rows[t],m=b=>`Row ${t+1} ${b}`,p=b=>v=>l({...u,[b]:v.target.value}),d=e.kind==="simple",$=o?.tiers[t];return r`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return r`<b>${d?Je(e,u.tier):u.low}${u.high&&`\u2013${u.high}`}</b>`;if(d)return r`<select aria-label=${m("tier")} value=${u.tier} onChange=${p("tier")}>
        ${Ie.map(v=>r`<option value=${v}>${Je(e,v)}</option>`)}
      </select>`;let b=v=>i({...u,low:v.target.value,tier:null});return r`<input type="number" aria-label=${m("from")} value=${u.low} onInput=${b} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${m("to")} value=${u.high} placeholder=${u.low}
        onInput=${v=>i({...u,high:v.target.value})} />`})()}</div>
    <p class="tables-odds" data-tier=${Ie.find(b=>Je(e,b)===$)}>
      ${o&&r`<span>${hu(o.odds[t])}</span> <small>${!d&&$}</small>`}
    </p>
    ${n?r`<p class="tables-text">${u.headline&&r`<b>${u.headline}</b>`}${u.text}</p>`:r`<div class="tables-text">
            ${a&&r`<input ...${x("Row","headline")} aria-label=${m("headline")} placeholder="Headline, or its opening words"
              value=${u.headline??""} onInput=${p("headline")} />`}
            <${Zr} number=${t+1} text=${u.text} onText=${b=>l({...u,text:b})} ...${s} />
          </div>
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${c}>✕</button>`}
  </li>`}function Qr({draft:e,found:t,fixed:o,page:n=0,removed:a,links:s,onChange:l,onEnd:i}){let c=k(),u=Ke(c),{rows:m}=e,[p,d]=_(()=>m.some(O=>O.headline)),$=(O,J,...A)=>[...m.slice(0,O),...A,...m.slice(O+J)],f=(O,J)=>{u(`[data-row="${O}"] textarea`),l({rows:$(O,0,J),page:Lo(O),removed:null})},b=O=>{u(".tables-restore");let J=Lo(m.length-2);l({rows:$(O,1),page:Math.min(n,J),removed:{at:O,row:m[O]}})},v=O=>{u(`[data-row="${O}"] textarea`),l({page:Lo(O)})},T=n*Po,[g,S]=_(0),N=Lo(g)===n&&g<m.length?g:T,R=O=>r`<${bt} count=${m.length} size=${Po} page=${n} onPage=${O} />`,K=m.slice(T,T+Po).map((O,J)=>{let A=T+J,M=A+1<m.length?()=>v(A+1):i;return r`<${bu} key=${A} ...${{draft:e,at:A,found:t,fixed:o,headlines:p,entry:{links:s,inHand:A===N,onFocus:()=>S(A),onNext:M}}} onRemove=${()=>b(A)}
      onTotals=${me=>l({rows:$(A,1,me),follows:null,unfitted:!1})}
      onChange=${me=>l({rows:$(A,1,me)})} />`});if(a&&!o){let O=Math.max(0,Math.min(a.at-T,K.length));K.splice(O,0,r`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>f(a.at,a.row)}>Put the removed row back</button></li>`)}return r`<div class="stack" ref=${c}>
    ${!o&&r`<${W} label="Show headlines" hint="A few words for each row, to read at a glance" on=${p} onChange=${d} />
      <small>Dice such as <b>2d4</b> are rolled, and <b>[[Name]]</b> draws from that table. Enter goes to the next row.</small>`}
    ${R(O=>l({page:O}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${K}</ol>
    ${R(O=>{u(".tables-pager select"),l({page:O})})}
    ${!o&&r`<button type="button" class="button" disabled=${m.length>=Mo}
      onClick=${()=>f(m.length,Ro(e))}>Add a row</button>`}
  </div>`}function el({current:e,update:t}){let o=Oe(),[n,a]=_({turn:0}),s=k();C(()=>{n.draw&&s.current.lastElementChild.scrollIntoView({block:"nearest"})},[n]);async function l(){await Et({current:e,update:t});let i=await G(`${ue}/sample`,JSON.stringify(Qe(e().draft)));a(({turn:c})=>({draw:i,turn:c+1}))}return r`<div class="stack" role="group" aria-label="Sample" ref=${s}>
    <${h} onClick=${()=>o.run(l)}>Sample draw<//>
    <${Ne} text=${o.problem} />
    <${vo} ...${!o.problem&&n} />
  </div>`}var tl=" (copy)",ol=(e,t)=>`${Ae(e)}?${new URLSearchParams({version:t})}`,al=({version:e,draft:t})=>({version:e,draft:t,base:t,edited:!1,theirs:null,page:0,removed:null,follows:null,unfitted:!1}),nl=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function _u(e,t){if(!t)return{version:"",edited:!0,theirs:null};let{version:o}=t,n=Xe(t.table);return o===e.version||nl(n,e.base)?{version:o,base:n,theirs:null,...!e.edited&&{draft:n}}:e.edited&&!nl(e.draft,n)?{theirs:{version:o,draft:n}}:al({version:o,draft:n})}function sl(e){let t=[...e.draft.name].slice(0,F-tl.length).join("")+tl;return{...$n(e,t),edited:!0,saved:null,version:null,fixed:!1,theirs:null}}function rl({view:e,workspace:t,current:o,update:n,onClose:a}){let s=Oe(),l=k();l.current=e.library.find($=>$.table===t.saved)?.version??"";let i=()=>!!o().saved&&o().version!==l.current;async function c(){let $=await dt(Ae(o().saved)).catch(f=>{if(f.code!=="not_found")throw f});n(f=>_u(f,$))}let u=e.library.map($=>$.version).join();C(()=>n($=>Za($,e.library)),[u]),C(()=>{(i()||o().theirs)&&s.run(()=>o().saved&&c())},[l.current]);async function m($){let{keys:[f]}=await G(ue,JSON.stringify({tables:[$]}));return n(()=>({saved:f})),dt(Ae(f))}async function p($=o().version){if(o().closed||o().saved&&!o().edited)return;await Et({current:o,update:n}),n(ho);let{draft:f,saved:b,edits:v}=o();if(!f.name.trim())throw new Error("Give the table a name, then save it.");let T=Qe(f);try{let{version:g}=await(b?je(ol(b,$),JSON.stringify(T)):m(T));n(S=>({version:g,theirs:null,edited:S.edits!==v}))}catch(g){if(g.code!=="table_changed")throw g}await c()}async function d(){let{draft:$,saved:f,version:b}=o();f&&(await Se(ol(f,b)),n(()=>({saved:null,closed:!0})),B(`Deleted ${$.name}.`),a())}return{busy:s.busy,problem:s.problem,behind:i(),save:()=>s.run(p),remove:()=>s.run(d),copy:()=>s.run(()=>n(sl)),keepBoth:()=>s.run(()=>o().theirs&&(n(sl),p())),keepMine:()=>s.run(()=>p(t.theirs.version)),keepTheirs:()=>s.run(()=>n($=>$.theirs&&al($.theirs)))}}var ll=({saving:e})=>r`<div class="tables-conflict stack" role="group" aria-label="Two versions">
  <p role="alert">
    <b>Another device has changed this table.</b> Your edits are not saved yet. Keep both saves yours as a copy.
  </p>
  <div class="row even">
    <${I} label="Keep theirs" question="Throw away your unsaved changes?" yes="Throw away"
      onConfirm=${e.keepTheirs} />
    <${I} label="Keep mine" question="Replace the other device's changes? Undo cannot bring them back."
      yes="Replace" onConfirm=${e.keepMine} />
    <${h} class="primary" onClick=${e.keepBoth}>Keep both<//>
  </div>
</div>`;var gu=[["simple","Simple"],["advanced","Advanced"]],vu=[["severity","Severity"],["rarity","Rarity"]],il=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:"",headline:""}))});function yu({draft:e,unfitted:t},o){let n=de(()=>JSON.stringify(il(e)),[e]),[a,s]=_(o?{shape:n,found:o}:{}),l=k(Promise.resolve());return C(()=>{if(n===a.shape||t)return;let i=!0;async function c(){if(i)try{let m=await G(`${ue}/odds`,JSON.stringify(Qe(il(e))));i&&s({shape:n,found:m})}catch(m){i&&s({problem:m.message})}}let u=setTimeout(()=>l.current=l.current.then(c),uo);return()=>{i=!1,clearTimeout(u)}},[n,t]),{...a,stale:n!==a.shape}}function wu({draft:e,edit:t,update:o,onEnd:n}){let a=k(),s=c=>o(u=>Vr(u,c)),l=c=>c!==e.kind&&o(u=>Yr(u,c)),i=c=>({enterkeyhint:"next",onKeyDown:u=>mo(u)&&(u.preventDefault(),c())});return r`<div class="tables-settings">
    <${w} label="Table name">
      <input maxlength=${F} value=${e.name} onInput=${c=>t({name:c.target.value})}
        onChange=${()=>o(ho)} ...${i(()=>a.current.focus())} />
    <//>
    <div class="row fields">
      <${w} label="Dice">
        <input ref=${a} ...${x("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} value=${e.formula}
          onFocus=${c=>c.target.select()} onInput=${c=>s(c.target.value)} ...${i(n)} />
      <//>
      ${Le.map(c=>r`<${h} onClick=${()=>s(c)}>${c}<//>`)}
    </div>
    <${te} label="Kind" options=${gu} value=${e.kind} onChoose=${l} />
    <${te} label="Tiers named by" options=${vu} value=${e.tiers}
      onChoose=${c=>t({tiers:c})} />
  </div>`}function xu({saved:e,edited:t,version:o},{busy:n,behind:a,problem:s}){return n?"Working\u2026":e&&o===""?"Deleted on another device. Save it to keep it":t||!e?"Not saved yet":a?s?"Out of date. Go back and open it again":"Working\u2026":"Saved"}function ku(e,t){let o=[...Object.values(e.scale_tables),...Object.values(e.places).map(l=>l.table)],n=be(e.library),s=(e.library.find(l=>l.table===t).linked_from??[]).map((l,i)=>i===Ks-1?"more":n.get(l));return[o.includes(t)?" A place or scale still draws from it.":"",s.length?` Links to it will break in ${new Intl.ListFormat("en-GB").format(s)}.`:""].join("")}function cl(e){let{view:t,workspace:o,examined:n,update:a,onClose:s}=e,{draft:l,saved:i,fixed:c,edited:u,page:m,removed:p,theirs:d}=o,$=k(),f=oe=>$.current.querySelector(oe)?.focus(),b=zr(e),{found:v,stale:T,...g}=yu(o,n),S=o.unfitted?b:g.problem,N=de(()=>Ja(t.library,i,l.name),[t.library,i,l.name]),R=rl(e),K=t.library.some(oe=>oe.table===i),O=oe=>a(ot=>Ze(ot,oe));function J({rows:oe,...ot}){oe&&O({rows:oe}),a(()=>ot)}let A=u?r`<${I} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${s} />`:r`<${h} onClick=${s}>Back<//>`,M=(oe,ot)=>r`<a class="button" download href=${`${Ae(i)}/export.${oe}`}>${ot}</a>`,V=[...Xa(l.rows,N),...v?.warnings??[]],me=l.rows.filter(oe=>!oe.text.trim()).length,Fe=[xu(o,R),S?"no odds":V.length>0&&D(V.length,"warning"),me>0&&D(me,"blank row")];return r`<div ref=${$}><${y} title=${l.name.trim()||"New table"} aside=${A} class=${T?"tables-stale":""}>
    ${c?r`<p class="muted">Built in, and rolled on ${l.formula}. Copy it to make it your own.</p>`:r`<${wu} draft=${l} edit=${O} update=${a} onEnd=${()=>f("textarea")} />`}
    <${Qr} ...${{draft:l,fixed:c,page:m,removed:p,links:N}} onChange=${J} onEnd=${()=>f(".tables-bar > .primary")}
      found=${v?.odds.length===l.rows.length?v:null} />
    <${po} warnings=${V} />
    <${el} current=${e.current} update=${a} />
    ${K&&r`<div class="row even">
      ${!u&&M("csv","Export CSV")} ${!u&&M("md","Export Markdown")}
      ${!c&&r`<${h} onClick=${R.copy}>Copy<//>
        <${I} label="Delete" class="danger" onConfirm=${R.remove}
          question=${`Delete ${l.name}? Undo cannot bring it back.${ku(t,i)}`} />`}
    </div>`}
    <div class="tables-bar">
      ${d&&r`<${ll} saving=${R} />`}
      <div class="grow">
        <p role="status">${c?"Built in":Fe.filter(Boolean).join(" \xB7 ")}</p>
        <${Ne} text=${R.problem??S} />
        ${!R.problem&&V.length>0&&r`<small aria-hidden="true">${V[0]}</small>`}
      </div>
      ${!d&&r`<${h} class="primary" onClick=${c?R.copy:R.save}>${c?"Copy":"Save table"}<//>`}
    </div>
  <//></div>`}var ul=Zo/2**20,Be=25,ml=e=>new Blob(["\uFEFF",e]),zn=null,Jn=e=>e.replace(/[[\]\s]+/g," ").trim();function Su(e){let t=new Map([...e].reverse().map(n=>[Jn(n.name).toLowerCase(),n.typed?.trim()])),o=(n,a)=>{let s=t.get(Jn(a).toLowerCase());return s?`[[${Jn(s)}]]`:n};return e.map(({typed:n,...a})=>({...a,name:(n??a.name).trim(),rows:a.rows.map(s=>({...s,text:s.text.replace(/\[\[([^[\]\n]+)\]\]/g,o)}))}))}function Cu({lines:e}){let[t,o]=_(0);if(!e.length)return null;let n=t*Be<e.length?t:0,a=({line:s,part:l})=>l?s?`${l}, row ${s}`:l:`Line ${s}`;return r`<details>
    <summary>${D(e.length,"line")} left out</summary>
    <div class="stack">
      <${bt} count=${e.length} size=${Be} page=${n} onPage=${o} />
      <ul class="rows" aria-label="Left out">
        ${e.slice(n*Be,(n+1)*Be).map(s=>r`<li>
          <div><small class="muted">${a(s)}: ${s.why}</small></div>
          ${s.text}
        </li>`)}
      </ul>
    </div>
  </details>`}function Tu({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=_(0),[l,i]=_(o),c=({low:u,high:m,tier:p})=>e.kind==="simple"?Je(e,p):u===m?u:`${u}\u2013${m}`;return r`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${F} value=${e.typed??e.name}
        onInput=${u=>n({typed:u.target.value})} />
    </div>
    <details open=${l} onToggle=${u=>i(u.target.open)}>
      <summary>${D(e.rows.length,"row")} on ${e.formula}</summary>
      ${l&&r`<div class="stack">
        <${bt} count=${e.rows.length} size=${Be} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*Be,(a+1)*Be).map(u=>r`<dt>${c(u)}</dt><dd>${u.headline&&r`<b>${u.headline}</b><br />`}${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function Eu(e,t){let o=new Set(e.filter(a=>!t.some(s=>s.table===a))).size,n=e.length-o;return o?`Saved ${D(o,"table")}.${n?` Left out ${D(n,"duplicate")}.`:""}`:`Nothing was added: you have ${n===1?"that table":"those tables"} already.`}function dl({view:e,workspace:{pasted:t,reading:o},current:n,update:a,onClose:s}){let l=Oe(),i=k(),c=Ke(i),u=o?.tables.filter(S=>!S.left)??[],m=(S,N)=>l.run(async()=>{if(S.size>Zo)throw new Error(`That is over ${ul} MB. Split it into smaller files.`);let R=N?{...n().reading?.settled,...N}:{},K=new URLSearchParams({name:S.name??"",...R}),O=await G(`${ue}/preview?${K}`,S);zn=S.name?S:null;let J=n().reading?.tables??[],A=(V,me)=>{let{typed:Fe,left:oe}=J[me]?.name===V.name?J[me]:{};return{...V,typed:Fe,left:oe}},M=O.tables.map(A);a(()=>({reading:{...O,tables:M,settled:R,uploaded:!!S.name}}))});function p(S,N){return o.uploaded&&!zn?l.run(()=>Promise.reject(new Error("Go back and choose the file again."))):m(o.uploaded?zn:ml(t),{[S]:N})}async function d({target:S}){S.files[0]&&await m(S.files[0]),S.value=""}let $=S=>N=>a(({reading:R})=>({reading:{...R,tables:R.tables.map((K,O)=>O===S?{...K,...N}:K)}})),f=()=>l.run(async()=>{if(n().closed||!n().reading)return;let N=Su(n().reading.tables).filter(K=>!K.left).map(({left:K,...O})=>O);if(N.some(K=>!K.name))throw new Error("Give each table a name, then save.");let{keys:R}=await G(ue,JSON.stringify({tables:N}));a(()=>({closed:!0})),B(Eu(R,e.library)),s()});function b(){if(!o)return s();l.run(()=>{c("textarea"),a(()=>({reading:null}))})}let v=()=>r`
    <p class="muted">
      A spreadsheet (.xlsx, .ods or CSV), Markdown or Obsidian notes, Foundry VTT, Roll20, 5etools, Perchance,
      or a list copied from a book, up to ${ul} MB and ${D(Mo,"row")}.
      You see what was read before anything is saved.
    </p>
    <${w} label="Upload a file"><input type="file" onChange=${d} /><//>
    <${w} label="Or paste a table">
      <textarea rows="8" value=${t} onInput=${({target:{value:S}})=>a(()=>({pasted:S}))} />
    <//>`,T=()=>r`
    ${Object.entries(ea).map(([S,N])=>S in(o.choices??{})&&r`<${W} key=${S} label=${N} on=${o.choices[S]} onChange=${R=>p(S,R)} />`)}
    <${po} warnings=${o.warnings} />
    <${Cu} lines=${o.left_out??[]} />
    <ul class="rows">
      ${o.tables.map((S,N)=>r`<${Tu} key=${`${N} ${o.tables.length} ${S.rows.length}`} table=${S} at=${N}
        startOpen=${o.tables.length===1} onChange=${$(N)} />`)}
    </ul>`,g=o&&`${D(o.tables.length,"table")}, ${D(o.warnings.length,"warning")}`;return r`<div ref=${i}>
    <${y} title=${o?"Preview":"Import"} aside=${r`<${h} onClick=${b}>Back<//>`}>
      <div class="stack">${o?T():v()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${l.busy?"Working\u2026":g}</p>
          <${Ne} text=${l.problem} />
        </div>
        <${h} class="primary" disabled=${o?u.length===0:!t.trim()}
          onClick=${o?f:()=>m(ml(t))}>
          ${o?`Save ${D(u.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function Au({view:e,onOpen:t}){let o=Oe(),n=be(e.library),a=l=>o.run(async()=>{let{table:i,examination:c,version:u}=await dt(Ae(l.table)),m=Xe(i);t({saved:l.table,version:u,fixed:l.built_in,draft:m,base:m},c)}),s=l=>t({draft:Tt(l),follows:l});return r`<${y} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(l=>r`<li key=${l.table}>
          <button type="button" onClick=${()=>a(l)}>
            <span class="grow">
              <b>${n.get(l.table)}</b>
              <small>${l.formula} · ${D(l.rows,"row")}${l.built_in&&" \xB7 built in"}</small>
            </span>
            ${l.table===e.table&&r`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Ne} text=${o.problem} />
    <div class="row even">
      <${h} onClick=${()=>s("simple")}>New simple table<//>
      <${h} onClick=${()=>s("advanced")}>New advanced table<//>
      <${h} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total, of any dice.</small>
  <//>`}function Io({view:e}){let[t,o]=Va("tables",null),n=k(),a=k(),s=Ke(n),l=k({workspace:t}),i=l.current;function c(m,p){l.current===i&&(l.current={workspace:m},a.current=p,s(m?.follows?".tables-settings input":".card-head button, .tables-library button"),o(m))}let u={workspace:t,current:()=>i.workspace,update(m){i.workspace={...i.workspace,...m(i.workspace)},l.current===i&&o(i.workspace)},onClose:()=>c(null)};return r`<div class="tables" ref=${n}>
    ${!t&&r`<${Au} view=${e} onOpen=${c} />`}
    ${t?.draft&&r`<${cl} view=${e} examined=${a.current} ...${u} />`}
    ${t&&!t.draft&&r`<${dl} view=${e} ...${u} />`}
  </div>`}Io.belongsToTheBox=!0;var Ou=8;function Nu(e,t,{amount:o,unit:n,light:a}){let s=e.effects.some(c=>c.preset===t),l=a?s?"Relight":"Light":s?"Restart":"Start",i=Wt[e.scale];return o*(ie[n]??i)<=i?`${l}, 1 die`:l}function Mu({view:e,send:t}){let{values:o,set:n}=P({counts:gt(e)}),a=Object.entries(e.presets),s=e.mode==="time";return a.length===0?r`<small>Add presets on World, to start each in one tap.</small>`:r`<div class="row taps">
      ${a.map(([l,i])=>r`<${ye} key=${l} caption=${Nu(e,l,i)} disabled=${i.unit==="dice"&&!e.scale}
          onClick=${()=>t("start_preset",{preset:l,...s&&o})}>${i.name}<//>`)}
    </div>
    ${s&&r`<${wo} view=${e} value=${o.counts} onChoose=${l=>n("counts",l)} />`}`}var Ru=({item:e,send:t})=>r`<li class="row">
  <p class="grow timer ran-out"><b>${e.name}</b> has run out <small>Hidden</small></p>
  <${h} class="primary" aria-label="Seen: ${e.name}" onClick=${()=>t("mark_seen",{effects:[e.effect]})}>Seen<//>
</li>`;function Xn({view:e,send:t}){let[o,n]=_(!1),{effects:a,expired:s}=e,l=a.filter((i,c)=>o||c<Ou||i.last_die);return r`<${y} title="Timers" class="scene"
    aside=${r`<span role="status">${s.length>0&&r`<b class="badge">${s.length} ran out</b>`}</span>`}>
    ${e.mode!=="overflow"&&r`<${Mu} view=${e} send=${t} />`}
    ${s.length+a.length>0&&r`<ul class="rows">
      ${s.map(i=>r`<${Ru} key=${i.effect} item=${i} send=${t} />`)}
      ${l.map(i=>r`<li key=${i.effect} class="row"><${xo} item=${i} /><${ko} item=${i} send=${t} /></li>`)}
    </ul>`}
    ${l.length<a.length&&r`<${h} onClick=${()=>n(!0)}>Show all ${a.length}<//>`}
    ${a.length>0&&r`<${So} view=${e} />`}
  <//>`}var pl=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function Zn({view:e,send:t}){let o=P({...qe("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=P({name:""},"region"),[a,s]=_(null),l=Object.entries(e.watch_sets);async function i(){let p={watch_names:Ge("Watch",o.values),watch_word:o.values.word.trim()},d=await t("configure",p);return d&&o.forget(),d}async function c(p){o.edited&&!await i()||await t("save_watch_set",{name:p})&&(n.forget(),B(`Kept these names for ${p}.`))}function u(){let p=n.values.name.trim(),d=new Map(l).get(p);if(!d||!o.edited&&pl(d,e.watches))return c(p);let $=`${p} has names already: ${d.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>c(p)})}function m(p){let d=async()=>await t("use_watch_set",{name:p})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${p}?`,yes:"Throw away",onYes:d}):d()}return r`<${y} title="Watches">
    <${E} onSubmit=${i}>
      <${so} kind="Watch" form=${o} />
      <div class="row fields">
        <${w} label="The word for one"><input required maxlength=${F} ...${o.bind("word")} /><//>
        <${h} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${l.length>0&&r`<ul class="rows">
      ${l.map(([p,d])=>r`<li key=${p} class="row">
          <p class="grow"><b>${p}</b><small>${d.names.join(", ")}</small></p>
          <${h} aria-label="Use ${p}" disabled=${pl(d,e.watches)} onClick=${()=>m(p)}>Use<//>
          <${h} aria-label="Remove ${p}" onClick=${()=>t("remove_watch_set",{name:p})}>Remove<//>
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${u}>
      <${w} label="Keep these names for a region">
        <input required maxlength=${F} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${h} type="submit">Keep<//>
    <//>
    ${a&&r`<${pt} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var $l=9;function Qn({view:e,send:t}){let[o,n]=_(!1),a=({scale:m})=>!!m&&m!==Ao(e),s=new Set([...Object.keys(rt),...Object.keys(e.places)]),l={...rt,...e.places},i=[...s].map(m=>({name:m,...l[m]})).sort((m,p)=>a(m)-a(p)),c=i.filter(({name:m},p)=>o||p<$l||m===e.where);async function u(m){m.name===e.place||!await t("set_place",{name:m.name})||a(m)&&B(`Hits will draw from ${m.name} on the ${kt[m.scale]}.`)}return r`<${y} title="Where" class="scene" aside=${!e.where&&r`<small>No named place</small>`}>
    <div class="row taps">
      ${c.map(m=>r`<${ye} key=${m.name} aria-pressed=${m.name===e.where}
          caption=${a(m)&&`on the ${kt[m.scale]}`} onClick=${()=>u(m)}>${m.name}<//>`)}
      ${i.length>$l&&r`<${h} aria-expanded=${o} onClick=${()=>n(!o)}>${o?"Fewer":`All ${i.length} places`}<//>`}
    </div>
  <//>`}var Me="/api/wifi",es=({of:e})=>r`<b><bdi>${e}</bdi></b>`,ts="The box's screen shows its new address.";function Lu({wifi:{state:e,network:t,address:o}}){let n=o.replace("http://","");return{off:r`The box is set to leave the network alone.`,unavailable:r`The box cannot use Wi-Fi.`,searching:r`Looking for a network that the box knows. If there is none, it makes a hotspot.`,joining:r`Joining <${es} of=${t} />…`,connected:r`On <${es} of=${t} />, at ${n}`,wired:r`On a cable, at ${n}`,hotspot:r`On its own hotspot, <${es} of=${t} />, at ${n}`}[e]}function Pu({network:e,trouble:t,onJoin:o,onClose:n}){let[a,s]=_(e?.name??""),[l,i]=_(""),[c,u]=_(!1),m=Ce(),p={autocomplete:"off",autocapitalize:"none",autocorrect:"off",spellcheck:!1},d=e?.security==="password"&&!e.known,$=e?.known?"Leave it empty, unless it has changed.":!e&&"Leave it empty for an open network.";return r`<${E} class="stack wifi-join" onSubmit=${()=>o(a,l)}>
    ${!e&&r`<${w} label="Network's name">
      <input ref=${m} value=${a} required maxlength="32" ...${p} onInput=${f=>s(f.target.value)} />
    <//>`}
    ${e?.security!=="open"&&r`<div class="row fields">
      <label class="field">
        <span>Password</span>
        <input ref=${e&&m} type=${c?"text":"password"} value=${l} required=${d}
          ...${p} onInput=${f=>i(f.target.value)} />
      </label>
      <${h} aria-pressed=${c} onClick=${()=>u(!c)}>Show<//>
    </div>
    ${$&&r`<small>${$}</small>`}`}
    ${t&&r`<p class="error" role="alert">${t}</p>`}
    <p class="muted">
      Phones lose the box until they join that network too. ${ts} If it cannot join, it makes its hotspot.
    </p>
    <div class="row even">
      <${h} onClick=${n}>Cancel<//>
      <button class="button primary">Join</button>
    </div>
  <//>`}function Iu({strength:e,security:t,known:o,current:n}){let a=e>=60?"strong":e>=35?"fair":"weak",s={open:"open",unsupported:!o&&"needs a login, so the box cannot join"}[t],l=[n?"joined":o&&"known",t&&`${a} signal`,s].filter(Boolean).join(", ");return l[0].toUpperCase()+l.slice(1)}function Bu({network:e,idle:t,onPick:o,onForget:n,children:a}){let{name:s,security:l,known:i,current:c}=e,u=c?` The box leaves it now, for another or its hotspot. ${ts}`:"";return r`<li class="row">
    <span class="grow wifi-name"><bdi>${s}</bdi><small>${Iu(e)}</small></span>
    ${i&&r`<${I} label="Forget" aria-label="Forget ${s}" disabled=${!t}
      question="Forget “\u2068${s}\u2069”?${u}" onConfirm=${n} />`}
    ${!c&&!a&&(i||l!=="unsupported")&&r`<${h} aria-label="Choose ${s}" disabled=${!t} onClick=${o}>Choose<//>`}
    ${a}
  </li>`}function Fu({state:e,network:t,nearby:o,known:n}){let a=n.filter(s=>!o.some(l=>l.name===s)).map(s=>({name:s}));return[...o,...a].map(s=>({...s,known:n.includes(s.name),current:e==="connected"&&s.name===t})).sort((s,l)=>l.current-s.current)}function Du({wifi:e,idle:t,live:o,onChoose:n}){let[a,s]=_(null),[l,i]=_(null);C(()=>{o&&!a&&ee(`${Me}/countries`).then(({countries:m})=>s(m),()=>{})},[o]),C(()=>i(null),[e.country]);let c=l??e.country??"",u=Object.entries(a??{}).sort(([,m],[,p])=>m.localeCompare(p));return r`<${E} class="row fields" onSubmit=${()=>n(c)}>
    <${w} label="Country, for the radio's channels">
      <select value=${c} required onChange=${m=>i(m.target.value)}>
        ${!a?.[c]&&r`<option value=${c}>${c||"Not set"}</option>`}
        ${u.map(([m,p])=>r`<option value=${m}>${p}</option>`)}
      </select>
    <//>
    <button class="button" aria-label="Set the country" disabled=${!t}>Set</button>
  <//>`}function Bo(){let{view:e,status:t}=_a(`${Me}/live`,Me),[o,n]=_(null),[a,s]=_("");if(!e)return r`<${y} title="Wi-Fi"><p class="muted">Asking the box…</p><//>`;let l=t==="live",i=l&&!e.busy,c=!["off","unavailable"].includes(e.state),u=f=>(s(""),n(f)),m=f=>f.then(()=>u(null),b=>s(b.message)),p=()=>m(G(`${Me}/scan`)),d=f=>r`<${Pu} network=${f} trouble=${a} onClose=${()=>u(null)}
    onJoin=${(b,v)=>m(G(`${Me}/join`,{name:b,password:v}))} />`,$=o===null&&a||e.problem?.message;return r`<${y} title="Wi-Fi" class="wifi" aside=${e.busy&&r`<span class="muted">Working…</span>`}>
    <p role="status"><${Lu} wifi=${e} /></p>
    ${!l&&r`<p class="muted">If the box has changed network, join the same one on this device. ${ts}</p>`}
    ${$&&r`<p class="error" role="alert">${$}</p>`}
    ${c&&r`<ul class="rows">
        ${Fu(e).map(f=>r`<${Bu} key=${f.name} network=${f} idle=${i} onPick=${()=>u(f.name)}
            onForget=${()=>m(G(`${Me}/forget`,{name:f.name}))}>${o===f.name&&d(f)}<//>`)}
      </ul>
      ${o===""&&d()}
      <div class="row even">
        ${e.state==="hotspot"?r`<${I} label="Find networks" disabled=${!i} onConfirm=${p}
              question="The hotspot stops for some seconds while the box looks. Phones may have to join it again." />`:r`<${h} disabled=${!i} onClick=${p}>Find networks<//>`}
        <${h} disabled=${!i} onClick=${()=>u("")}>Type a name<//>
        ${e.state!=="hotspot"&&r`<${I} label="Make a hotspot" disabled=${!i} onConfirm=${()=>m(G(`${Me}/hotspot`))}
          question="The box leaves its Wi-Fi network and makes its own. Its screen shows how to join." />`}
      </div>`}
    ${e.state!=="off"&&r`<${Du} wifi=${e} idle=${i} live=${l} onChoose=${f=>m(je(`${Me}/country`,{country:f}))} />`}
  <//>`}Bo.belongsToTheBox=!0;var L=(e,t)=>({Card:e,when:t}),tt=e=>e.mode==="overflow",et=e=>!tt(e),hl=e=>tt(e)&&e.overflow?.ended===!1,Uu=e=>tt(e)&&!hl(e),Wu=e=>et(e)||e.expired.length>0,fl=e=>e.ready_pools.on,os=e=>e.party.on,bl=[{id:"play",title:"Play",waiting:e=>e.pending.length+e.expired.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[L(xn),L(rn,et)],[L(An,hl),L(Nn,Uu),L(Eo,et),L(Xn,Wu),L(yo,et)],[L(Eo,tt),L(yo,tt),L(Qn,et),L(Rn,et),L(Sn)]]},{id:"bowls",title:"Bowls",when:tt,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[L(Kn)],[L(Bn)]]},{id:"party",title:"Party",when:e=>fl(e)||os(e),waiting:e=>e.claims.length+(os(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[L(Wn,fl)],[L(Mn,os)],[L(dn)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[L(bn),L(Fn)],[L(Zn)],[L(cn)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[L(Io)],[L(Pn)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[L(Cn),L(kn)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[L(Vn),L(ln)],[L(un),L(no),L(co)],[L(Bo),L(jn)]]}];var _l=(e,t)=>e.filter(o=>o.when?.(t)??!0);function ju(){let[e,t]=_(location.hash);return C(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function Hu({children:e}){let[t]=Ls(o=>console.error(o));return t?r`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${h} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function qu({tab:e,shown:t,view:o,send:n,resuming:a}){let s=k(null);t&&(s.current=o);let l=s.current;if(!l)return null;let i=({Card:c})=>r`<${Hu} key=${c}>
    <${c} key=${c.belongsToTheBox??l.campaign_id} view=${l} send=${n} resuming=${a} />
  <//>`;return r`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(c=>r`<div class="column">${_l(c,l).map(i)}</div>`)}
  </div>`}function Gu({tabs:e,current:t,view:o}){return r`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>r`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${$t} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&r`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function Ku({view:e,status:t}){let[o,n]=_("");return r`<div class="banners" role="alert">
    ${t==="offline"&&r`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&r`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&r`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${h} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function Vu(){let{view:e,status:t,reopen:o,...n}=va(),{skipped:a,send:s}=xa(e,n.send),l=wa(e),i=ju();if(t==="unpaired")return r`<main class="unpaired"><${tn} onPaired=${o} /></main>`;e&&sa(e);let c=e?_l(bl,e):[],u=c.find(m=>m.id===i)??c[0];return r`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&r`<${Gu} tabs=${c} current=${u} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${Ku} view=${e} status=${t} />
      ${c.map(m=>r`<${qu} key=${m.id} tab=${m} shown=${m===u} ...${{view:e,send:s,resuming:l}} />`)}
      ${e&&r`<${ka} view=${e} send=${s} skipped=${a} />`}
      <p class="spoken" aria-live="polite">${e&&`${na(e)} ${zt(e)}`}</p>
    </main>
  </div>`}as();ks(r`<${Vu} /><${ua} />`,document.getElementById("app"));
